/**
 * Asks web services many questions at once, and keeps their answers so that none is asked twice. A
 * question and an answer are texts; what they mean is up to a {@link
 * dev.irefine.workflow.web.Service}.
 */
package dev.irefine.workflow.web;
