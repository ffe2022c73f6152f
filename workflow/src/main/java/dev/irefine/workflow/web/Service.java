package dev.irefine.workflow.web;

import dev.irefine.grid.http.Failure;
import java.util.List;

/** How questions become requests, and replies become answers. */
public interface Service {
  /** All beside the question that an answer depends on. Answers are shared within a scope. */
  String scope();

  Access access();

  /** The most questions in one request. It is asked only once a request must be sent. */
  default int batchSize(Web web, Manners manners) {
    return 1;
  }

  Request request(List<String> questions) throws Failure;

  /** For each question, in order: its answer, or a {@code CellError} if the reply lacks it. */
  List<Object> answers(List<String> questions, String reply) throws Failure;
}
