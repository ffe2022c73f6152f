/**
 * Aggregation by key, as in SQL's {@code GROUP BY}. {@link dev.irefine.engine.group.GroupBy} is the
 * way in.
 */
package dev.irefine.engine.group;
