/** What a notebook holds: projects, each with its history and its facets. */
package dev.irefine.workflow.project;
