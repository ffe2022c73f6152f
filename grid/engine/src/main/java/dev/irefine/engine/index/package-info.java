/** Ways for a task to find rows and counts that stand in other blocks than its own. */
package dev.irefine.engine.index;
