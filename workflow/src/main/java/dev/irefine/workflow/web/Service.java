package dev.irefine.workflow.web;

import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import java.util.List;

/** How questions become requests, and replies become answers. */
public interface Service {
  /** All beside the question that an answer depends on. Answers are shared within a scope. */
  String scope();

  ServiceAccess access();

  /** The most questions in one request. It is asked only once a request must be sent. */
  default int batchSize(WebSession web, RequestOptions requestOptions) {
    return 1;
  }

  /** Whether its requests change nothing, so that sending one twice does no harm. */
  default boolean isReadOnly() {
    return true;
  }

  /** Whether an answer says that there is nothing, as some services also do during an outage. */
  default boolean isEmpty(String answer) {
    return false;
  }

  /** A question as release 0.1.0 worded it, under which the store may hold its answer. */
  default String legacyQuestion(String question) {
    return question;
  }

  /** Whether an answer is of a kind that release 0.1.0 kept though it was none. */
  default boolean isSuspectLegacyAnswer(String question, String answer) {
    return false;
  }

  WebRequest request(List<String> questions) throws RequestFailure;

  /** For each question, in order: its answer, or a {@code CellError} if the reply lacks it. */
  List<Object> answers(List<String> questions, String reply) throws RequestFailure;
}
