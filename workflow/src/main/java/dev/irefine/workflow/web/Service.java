package dev.irefine.workflow.web;

import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.WebRequest;
import java.util.List;

/** How queries become requests, and replies become answers. */
public interface Service {
  /**
   * Everything besides the query that an answer depends on. Steps with the same scope share stored
   * answers.
   */
  String scope();

  ServiceAccess access();

  /** The most queries in one request. This is called only when a request must be sent. */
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

  /** A query as release 0.1.0 wrote it, under which the store may hold its answer. */
  default String legacyQuery(String query) {
    return query;
  }

  /**
   * Whether an answer that release 0.1.0 stored may not be a real answer, and so must not be
   * reused.
   */
  default boolean isSuspectLegacyAnswer(String query, String answer) {
    return false;
  }

  WebRequest request(List<String> queries) throws RequestFailure;

  /** For each query, in order: its answer, or a {@code CellError} if the reply lacks it. */
  List<Object> answers(List<String> queries, String reply) throws RequestFailure;
}
