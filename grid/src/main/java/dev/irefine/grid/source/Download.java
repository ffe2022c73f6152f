package dev.irefine.grid.source;

import com.google.common.io.ByteStreams;
import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.PartialReplies;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Redirects;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.http.Secret;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.http.UserAgent;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Gauge;
import java.io.IOException;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A file from the web, fetched by a task. A transfer that breaks off starts again, and must bring
 * the same bytes as far as they had come.
 */
public final class Download implements SpooledSource.Flow {
  private static final Pattern USER =
      Pattern.compile("(?<=^https?://)([^/?#]*)@", Pattern.CASE_INSENSITIVE);
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)filename\\*?=(?:[\\w-]+'[\\w-]*')?\"?([^\";]+)");

  private final URI address;
  private final @Nullable Secret login;
  private final DownloadOptions options;
  private final CRC32C received = new CRC32C();
  private int failures;
  private Response response;

  private Download(String typed, DownloadOptions options) throws Failure {
    Matcher user = USER.matcher(typed);
    this.login = user.find() ? new Secret(Addresses.unescape(user.group(1))) : null;
    this.address = Urls.parse(user.replaceFirst(""));
    this.options = options;
    this.response = open();
  }

  public static Found fetch(Engine engine, String address, DownloadOptions options) {
    var source = new SpooledSource(engine, Addresses.shown(address), () -> start(address, options));
    return new Found.File(source.name(), source);
  }

  /** The name that the server suggests, or else the end of the last address. */
  @Override
  public String name() {
    Matcher suggested = FILE_NAME.matcher(response.header("Content-Disposition"));
    String path = suggested.find() ? suggested.group(1) : response.request().address().getPath();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public String contentType() {
    return response.header("Content-Type");
  }

  @Override
  public byte[] next(int length, long before) {
    boolean coded = !response.header("Content-Encoding").isEmpty();
    Gauge.reached(before, coded ? -1 : NumberUtils.toLong(response.header("Content-Length"), -1));
    for (boolean restarted = false; ; restarted = true) {
      try {
        if (restarted) {
          skip(before);
        }
        byte[] page = response.body().readNBytes(length);
        received.update(page);
        return page;
      } catch (IOException e) {
        restart(response.failureOf(e));
      }
    }
  }

  @Override
  public void close() {
    response.close();
  }

  private static Download start(String address, DownloadOptions options) {
    try {
      return new Download(address, options);
    } catch (Failure failure) {
      throw refusal(failure);
    }
  }

  private void restart(Failure cause) {
    response.close();
    try {
      options.retries().awaitRetry(cause, failures++);
      response = open();
    } catch (Failure failure) {
      throw refusal(failure);
    }
  }

  private void skip(long bytes) throws IOException {
    var again = new CheckedInputStream(ByteStreams.limit(response.body(), bytes), new CRC32C());
    if (ByteStreams.exhaust(again) != bytes
        || again.getChecksum().getValue() != received.getValue()) {
      throw new Refusal(
          "load",
          "the download broke off, and the file had changed by the next try. Load it again.");
    }
  }

  private Response open() throws Failure {
    var redirects = new Redirects(() -> Patience.ofSilence(options.timeout()), this::sign, false);
    while (true) {
      try {
        return whole(redirects.follow(Request.get(address)));
      } catch (Failure failure) {
        options.retries().awaitRetry(failure, failures++);
      }
    }
  }

  /** A password goes only to the site of the address that holds it. */
  private Request sign(Request request, boolean onSite) {
    Request named =
        request.with(UserAgent.HEADER, options.userAgent().text()).with("Accept", "*/*");
    return login != null && Urls.isSameSite(address, request.address())
        ? named.with("Authorization", login.asBasic())
        : named;
  }

  /** A 202 or a 204 has no file. A 203 has one, which a proxy has passed on. */
  private Response whole(Response reply) throws Failure {
    try {
      if (reply.status() != 200 && reply.status() != 203 && reply.status() != 206) {
        // The server's words could echo a password, or a key in the address.
        boolean hasSecret = login != null || address.getRawQuery() != null;
        throw reply.failure().quoting(reply.reason(words -> hasSecret ? "" : words));
      }
      PartialReplies.requireWhole(reply);
      return reply;
    } catch (Failure failure) {
      reply.close();
      throw failure;
    }
  }

  private static Refusal refusal(Failure failure) {
    String remedy =
        switch (failure.status()) {
          case 0 -> "Check the address and the connection.";
          case 401 -> "It wants a login: download the file in a browser, and load that.";
          case 403 ->
              "If it wants to know who is asking, set IREFINE_CONTACT or add --user-agent. If it wants a login, download the file in a browser, and load that.";
          case 404, 410 -> "There is no such file: check the address.";
          default -> "Try again later, or check the address in a browser.";
        };
    String cause =
        String.valueOf(failure.getMessage())
            .replaceFirst("^the service answered HTTP", "the server answered with status")
            .replaceFirst("\\.$", "");
    return new Refusal("load", "the download failed, because " + cause + ". " + remedy);
  }
}
