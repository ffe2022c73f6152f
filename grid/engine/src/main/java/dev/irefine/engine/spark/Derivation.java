package dev.irefine.engine.spark;

import java.io.Serializable;
import java.util.List;

/**
 * How to compute the blocks of the versions that one function outputs.
 *
 * @param rdds the RDD that stores each output of the function
 */
record Derivation(BlockFunction function, List<ColumnVersion> inputs, List<Integer> rdds)
    implements Serializable {}
