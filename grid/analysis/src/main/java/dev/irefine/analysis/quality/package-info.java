/**
 * Evidence of faults in a table: likely typos, stray characters, placeholders, and columns that
 * nearly determine others. Start at {@link dev.irefine.analysis.quality.TableSample}.
 */
package dev.irefine.analysis.quality;
