/**
 * Sends many queries to a web service, and stores the answers so that no query is sent twice. A
 * query and an answer are strings, whose meaning is up to a {@link
 * dev.irefine.workflow.web.Service}.
 *
 * <p>A step holds its answers in {@code ServiceResults}. For the missing ones, {@code
 * AnswerCollector} finds the distinct queries, and {@code RequestRunner} looks them up in the
 * {@code AnswerCache} and batches the rest. {@code BatchSender} splits batches that fail, {@code
 * RequestScheduler} paces and retries, and {@code RequestSender} sends one HTTP request.
 */
package dev.irefine.workflow.web;
