/** Operations as OpenRefine's JSON, and lists of them. */
package dev.irefine.workflow.recipe;
