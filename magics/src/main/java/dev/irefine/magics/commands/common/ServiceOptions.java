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
      Option.of("--concurrency N", "the most requests at once: 4 unless given");
  private static final Option BACKGROUND =
      Option.of("--background", "let other cells run while it asks");
  private static final Option MAX_AGE =
      Option.of(
          "--max-age DURATION",
          "ask again where the kept answer is older, such as `7d`; `0` for all");
  private static final Option TIMEOUT =
      Option.of("--timeout DURATION", "for each request: `60s` unless given");
  private static final Option RETRIES =
      Option.of(
          "--retries N",
          "how often to repeat a request whose failure may pass: 3 unless given. Only if it is given is a fetch's POST repeated that may have arrived");
  private static final Option FOLLOW_302 =
      Option.of("--follow-302", "where a POST gets a 302, fetch its result from the new address");
  private static final Option HEADER =
      Option.of(
              "--header NAME VALUE",
              "send a header; `{secret:KEY}` in it is the variable `IREFINE_SECRET_KEY`")
          .repeated();
  private static final Option URL_PARAMETER =
      Option.of("--url-parameter NAME VALUE", "add to each address, with secrets as in a header")
          .repeated();
  private static final Option DELAY =
      Option.of("--delay DURATION", "the least time between two requests, such as `500ms`");

  public static final Option USER_AGENT = Option.of(UserAgent.OPTION, UserAgent.HELP);
  public static final Option BATCH_SIZE =
      Option.of(
          "--batch-size N", "the most cells in one request: what the service allows, or else 10");

  /** Those that no recipe holds. */
  public static final List<Option> MANNERS =
      List.of(CONCURRENCY, BACKGROUND, MAX_AGE, TIMEOUT, RETRIES, FOLLOW_302, USER_AGENT);

  public static final List<Option> ACCESS = List.of(HEADER, URL_PARAMETER, DELAY);

  private ServiceOptions() {}

  public static RequestOptions requestOptions(Arguments arguments) {
    Duration timeout = duration(arguments, TIMEOUT).orElse(RequestOptions.POLITE.timeout());
    if (timeout.isZero()) {
      throw arguments.misuse("with --timeout 0 no reply could come. Give one such as 30s.");
    }
    return new RequestOptions(
        arguments
            .number(CONCURRENCY, 1, MAX_CONCURRENCY)
            .map(Long::intValue)
            .orElse(RequestOptions.POLITE.concurrency()),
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
                + pair.published().value()
                + " in its place, and put it in the environment variable "
                + pair.published().variables().get(0)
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
