package dev.irefine.workflow.web;

import dev.irefine.connectors.http.RetryPolicy;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.connectors.web.DownloadOptions;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * How a step sends its requests. These options affect whether an answer arrives but not what it
 * says, so recipes do not record them.
 *
 * @param concurrency the most requests in flight
 * @param timeout for one request, to the last byte of its reply
 * @param retries how often to retry after a temporary failure, if the user said so
 * @param maxAge how old a kept answer may be, if the user said so
 * @param background whether the requests run in the background, while the step is pending
 * @param batchSize how many queries the user wants in one request, or 0
 * @param follows302 see {@link dev.irefine.connectors.http.Redirects#follows302}
 */
public record RequestOptions(
    int concurrency,
    Duration timeout,
    Optional<RetryPolicy> retries,
    Optional<Duration> maxAge,
    boolean background,
    int batchSize,
    boolean follows302,
    Optional<String> userAgent) {
  public static final RequestOptions DEFAULT =
      new RequestOptions(
          4,
          Duration.ofSeconds(60),
          Optional.empty(),
          Optional.empty(),
          false,
          0,
          false,
          Optional.empty());

  /**
   * Options for a request that the step can do without, such as for a manifest: one attempt, in the
   * foreground.
   */
  public RequestOptions bestEffort() {
    return oneAttempt(timeout);
  }

  /** Options for a request that a user is waiting on in a dialog, while nothing else can run. */
  public RequestOptions interactive() {
    return oneAttempt(Duration.ofSeconds(10));
  }

  private RequestOptions oneAttempt(Duration limit) {
    return new RequestOptions(
        1,
        limit,
        Optional.of(new RetryPolicy(0)),
        Optional.empty(),
        false,
        0,
        follows302,
        userAgent);
  }

  /** These options for downloading a file, such as the recipe itself. */
  public DownloadOptions forDownload(Map<String, String> environment) {
    return new DownloadOptions(
        UserAgent.of(userAgent, environment), timeout, retries.orElse(RetryPolicy.USUAL));
  }

  /** Whether a request that may have arrived, and changed something, may be sent again. */
  boolean allowsRepeating(Service service) {
    return service.isReadOnly() || retries.filter(given -> given.retries() > 0).isPresent();
  }
}
