package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.List;

/**
 * How to make the blocks of some sibling versions.
 *
 * @param rdds the RDD that stores each output of the function
 */
record Derivation(BlockFunction function, List<ColumnVersion> inputs, List<Integer> rdds)
    implements Serializable {}
