package dev.irefine.grid.spark;

import java.io.Serializable;
import java.util.List;

/**
 * How to make the blocks of some sibling versions.
 *
 * @param rdds the RDD that stores each output of the function
 */
record Derivation(BlockFunction function, List<Version> inputs, List<Integer> rdds)
    implements Serializable {}
