package dev.irefine.connectors.http;

import dev.irefine.formats.source.Addresses;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Detects a response that holds only part of the answer. Virtuoso, the store behind DBpedia and
 * many others, stops at its time and row limits and sends what it has. That response is well formed
 * and often has status 200, so only its headers reveal the problem.
 */
public final class PartialReplies {
  private static final int PARTIAL_CONTENT = 206;
  private static final Pattern QUERY_FIELD = Pattern.compile("(?:^|&)query=([^&]*)");
  private static final Pattern LIMIT = Pattern.compile("(?i)\\bLIMIT\\s*(\\d+)");

  private PartialReplies() {}

  /** Fails unless a successful response holds all that was asked for. */
  public static void requireWhole(WebResponse response) throws RequestFailure {
    String state = response.header("X-SQL-State");
    String maxRows = response.header("X-SPARQL-MaxRows");
    if (state.equals("S1TAT") || !response.header("X-SPARQL-Anytime").isEmpty()) {
      throw new RequestFailure(
          "the store ran out of time and sent a partial answer, in which even counts are wrong; ask for less at once");
    } else if (!state.matches("0*")) {
      throw new RequestFailure(
          "the store stopped with an error, and sent a partial answer; ask for less");
    } else if (maxRows.matches("\\d+")) {
      if (!asksForAtMost(response.request(), new BigInteger(maxRows))) {
        throw new RequestFailure(
            "the store cut its answer off at its limit of %s rows; ask for it in parts, with ORDER BY, LIMIT %s and OFFSET"
                .formatted(maxRows, maxRows));
      }
    } else if (!maxRows.isEmpty()
        || (response.status() == PARTIAL_CONTENT
            && !response.request().headers().containsKey("Range"))) {
      throw new RequestFailure(
          "the server sent a partial answer (HTTP "
              + response.status()
              + "); ask for less at once");
    }
  }

  /**
   * Whether the query's own LIMIT is within the store's. Virtuoso also sends its header when a
   * query reaches that LIMIT, and the answer is then complete.
   */
  private static boolean asksForAtMost(WebRequest request, BigInteger rows) {
    String sent = request.body() == null ? request.address().getRawQuery() : request.body();
    Matcher field = QUERY_FIELD.matcher(StringUtils.defaultString(sent));
    String query =
        field.find()
            ? Addresses.unescape(field.group(1).replace('+', ' '))
            : StringUtils.defaultString(sent);
    // A LIMIT before the last brace is that of a subquery.
    Matcher limit = LIMIT.matcher(StringUtils.substringAfterLast(query, "}").replaceAll("#.*", ""));
    return limit.find() && new BigInteger(limit.group(1)).compareTo(rows) <= 0;
  }
}
