package dev.irefine.connectors.web;

import dev.irefine.connectors.http.RetryPolicy;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.formats.spi.FormatOption;
import dev.irefine.formats.spi.LoadOptions;
import dev.irefine.model.error.Refusal;
import dev.irefine.model.text.Durations;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The options of a load that concern the server, and not the file.
 *
 * @param timeout how long the server may be silent
 */
public record DownloadOptions(UserAgent userAgent, Duration timeout, RetryPolicy retries)
    implements Serializable {
  private static final FormatOption USER_AGENT =
      new FormatOption(UserAgent.OPTION, "web: " + UserAgent.HELP);
  private static final FormatOption TIMEOUT =
      new FormatOption(
          "--timeout DURATION",
          "web: how long to wait if the server sends nothing. The default is `60s`");
  private static final FormatOption RETRIES =
      new FormatOption(
          "--retries N",
          "web: how many times to try again after a temporary failure. The default is 3");

  public static final List<FormatOption> ALL = List.of(USER_AGENT, TIMEOUT, RETRIES);

  public static DownloadOptions of(LoadOptions options, Map<String, String> environment) {
    return new DownloadOptions(
        UserAgent.of(options.text(USER_AGENT), environment),
        timeout(options.text(TIMEOUT).orElse("60s")),
        options.numbers(RETRIES, 0).stream()
            .map(retries -> new RetryPolicy((int) Math.min(retries, RetryPolicy.MAX_RETRIES)))
            .findFirst()
            .orElse(RetryPolicy.USUAL));
  }

  private static Duration timeout(String text) {
    return Durations.parse(text)
        .filter(span -> !span.isZero())
        .orElseThrow(
            () ->
                new Refusal(
                    "load",
                    "--timeout cannot be \"" + text + "\". Give a time such as 90s or 5m."));
  }
}
