/**
 * Recipes: lists of operations in OpenRefine's JSON. This package reads and writes them, works out
 * which columns they need, and checks before anything runs whether one fits a table and whether it
 * needs the user's trust.
 */
package dev.irefine.workflow.recipe;
