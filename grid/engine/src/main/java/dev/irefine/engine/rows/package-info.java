/**
 * Building blocks for operations that work across rows: downward scans ({@link
 * dev.irefine.engine.rows.BlockCarry}), new row layouts ({@link
 * dev.irefine.engine.rows.RowLayouts}) and joins ({@link dev.irefine.engine.rows.HashJoin}).
 */
package dev.irefine.engine.rows;
