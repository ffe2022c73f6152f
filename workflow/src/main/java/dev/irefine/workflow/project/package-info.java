/**
 * The state of a notebook: a workspace of projects, each with its history and its open facets. All
 * of it is immutable.
 */
package dev.irefine.workflow.project;
