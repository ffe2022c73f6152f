/**
 * What each step reads and writes (its footprint), and the rule that decides from two footprints
 * whether the steps can swap.
 */
package dev.irefine.workflow.footprint;
