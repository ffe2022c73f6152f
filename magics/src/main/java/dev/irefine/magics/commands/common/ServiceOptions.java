package dev.irefine.magics.commands.common;

import dev.irefine.connectors.http.RetryPolicy;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.engine.state.Page;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.Option;
import dev.irefine.model.text.Durations;
import dev.irefine.workflow.web.Header;
import dev.irefine.workflow.web.RequestOptions;
import dev.irefine.workflow.web.ServiceAccess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The options of the magics that ask web services. */
public final class ServiceOptions {
  private static final int MAX_CONCURRENCY = 1000;

  private static final Option CONCURRENCY =
      Option.of("--concurrency N", "how many requests to send at the same time. The default is 4");
  private static final Option BACKGROUND =
      Option.of(
          "--background",
          "send the requests in the background, so that you can run other cells meanwhile");
  private static final Option MAX_AGE =
      Option.of(
          "--max-age DURATION",
          "ask again if the stored answer is older than this, such as `7d` for seven "
              + "days. With `0`, ask again for every answer");
  private static final Option TIMEOUT =
      Option.of("--timeout DURATION", "how long to wait for each reply. The default is `60s`");
  private static final Option RETRIES =
      Option.of(
          "--retries N",
          "how many times to try again after a temporary failure. The default is 3. If a "
              + "POST of `%fetch` may already have reached the server, it is sent again only if"
              + " you give this option");
  private static final Option FOLLOW_302 =
      Option.of(
          "--follow-302",
          "if the server answers a POST with a redirect (status 302), fetch the result "
              + "from the new address");
  private static final Option HEADER =
      Option.of(
              "--header NAME VALUE",
              "send this header with each request. For a password or key, write "
                  + "`{secret:KEY}`, and put the real value in the environment variable "
                  + "`IREFINE_SECRET_KEY`")
          .repeated();
  private static final Option URL_PARAMETER =
      Option.of(
              "--url-parameter NAME VALUE",
              "add this parameter to each address. `{secret:KEY}` works here as in `--header`")
          .repeated();
  private static final Option DELAY =
      Option.of(
          "--delay DURATION", "wait at least this long between two requests, such as `500ms`");

  public static final Option USER_AGENT = Option.of(UserAgent.OPTION, UserAgent.HELP);
  public static final Option BATCH_SIZE =
      Option.of(
          "--batch-size N",
          "how many cells to send in one request. The default is what the service allows,"
              + " or 10 if it does not say");

  /** The options that affect how requests are sent, and that a recipe does not record. */
  public static final List<Option> REQUEST_OPTIONS =
      List.of(CONCURRENCY, BACKGROUND, MAX_AGE, TIMEOUT, RETRIES, FOLLOW_302, USER_AGENT);

  public static final List<Option> ACCESS = List.of(HEADER, URL_PARAMETER, DELAY);

  private ServiceOptions() {}

  public static RequestOptions requestOptions(Arguments arguments) {
    Duration timeout = duration(arguments, TIMEOUT).orElse(RequestOptions.DEFAULT.timeout());
    if (timeout.isZero()) {
      throw arguments.misuse("with --timeout 0 no reply could come. Give one such as 30s.");
    }
    return new RequestOptions(
        arguments
            .number(CONCURRENCY, 1, MAX_CONCURRENCY)
            .map(Long::intValue)
            .orElse(RequestOptions.DEFAULT.concurrency()),
        timeout,
        arguments
            .number(RETRIES, 0, RetryPolicy.MAX_RETRIES)
            .map(retries -> new RetryPolicy(retries.intValue())),
        duration(arguments, MAX_AGE),
        arguments.has(BACKGROUND),
        arguments.number(BATCH_SIZE, 1, Page.MAX_ROWS).orElse(0L).intValue(),
        arguments.has(FOLLOW_302),
        arguments.text(USER_AGENT));
  }

  public static ServiceAccess access(Arguments arguments) {
    Duration delay = duration(arguments, DELAY).orElse(Duration.ZERO);
    if (delay.toDays() > 0) {
      throw arguments.misuse("--delay must be shorter than a day.");
    }
    return new ServiceAccess(pairs(arguments, HEADER), pairs(arguments, URL_PARAMETER), delay);
  }

  private static List<Header> pairs(Arguments arguments, Option option) {
    List<String> words = arguments.texts(option);
    var pairs = new ArrayList<Header>();
    for (int i = 0; i < words.size(); i += 2) {
      var pair = new Header(words.get(i), words.get(i + 1));
      if (pair.exposesCredential()) {
        throw arguments.misuse(
            pair.name()
                + " holds a credential, which would stay in the notebook. Write "
                + pair.withPlaceholder().value()
                + " in its place, and put it in the environment variable "
                + pair.withPlaceholder().variables().get(0)
                + ".");
      } else if (!pair.value().isEmpty()) {
        pairs.add(pair);
      }
    }
    return pairs;
  }

  private static Optional<Duration> duration(Arguments arguments, Option option) {
    return arguments
        .text(option)
        .map(
            text ->
                Durations.parse(text)
                    .orElseThrow(
                        () ->
                            arguments.misuse(
                                option.name()
                                    + " takes a number with ms, s, m, h, d or w, such as 90s, not \""
                                    + text
                                    + "\".")));
  }
}
