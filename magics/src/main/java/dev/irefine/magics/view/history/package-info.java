/** The history as a list and as a graph, in which lines are columns and nodes are steps. */
package dev.irefine.magics.view.history;
