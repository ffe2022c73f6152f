/** What a step reads and writes, from which one rule decides whether two steps commute. */
package dev.irefine.workflow.footprint;
