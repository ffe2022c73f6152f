package dev.irefine.connectors.web;

import com.google.common.io.ByteStreams;
import dev.irefine.connectors.http.Deadline;
import dev.irefine.connectors.http.PartialReplies;
import dev.irefine.connectors.http.Redirects;
import dev.irefine.connectors.http.RequestFailure;
import dev.irefine.connectors.http.Secret;
import dev.irefine.connectors.http.Urls;
import dev.irefine.connectors.http.UserAgent;
import dev.irefine.connectors.http.WebRequest;
import dev.irefine.connectors.http.WebResponse;
import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.JobProgress;
import dev.irefine.formats.source.Addresses;
import dev.irefine.formats.source.FileListing;
import dev.irefine.formats.source.SpilledSource;
import dev.irefine.model.error.Refusal;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Downloads a file in a task. If the transfer breaks off, it restarts from the beginning, and
 * checks that the bytes received so far have not changed.
 */
public final class Download implements SpilledSource.Input {
  private static final Pattern USER =
      Pattern.compile("(?<=^https?://)([^/?#]*)@", Pattern.CASE_INSENSITIVE);
  private static final Pattern FILE_NAME = Pattern.compile("(?i)filename=(?:\"([^\"]+)|([^\";]+))");

  /** A percent-encoded file name, by RFC 8187. It wins over the plain one, which is a fallback. */
  private static final Pattern ENCODED_FILE_NAME =
      Pattern.compile("(?i)filename\\*=\"?(?:[\\w-]+'[\\w-]*')?([^\";]+)");

  private final URI address;
  private final @Nullable Secret login;
  private final DownloadOptions options;
  private final CRC32C received = new CRC32C();
  private int failures;
  private WebResponse response;

  private Download(String typed, DownloadOptions options) throws RequestFailure {
    Matcher user = USER.matcher(typed);
    this.login = user.find() ? new Secret(Addresses.unescape(user.group(1))) : null;
    this.address = Urls.parse(user.replaceFirst(""));
    this.options = options;
    this.response = open();
  }

  public static FileListing fetch(Engine engine, String address, DownloadOptions options) {
    var source = new SpilledSource(engine, Addresses.shown(address), () -> start(address, options));
    return new FileListing.File(source.name(), source);
  }

  /**
   * The file name that the server suggests, or else the last segment of the address after
   * redirects.
   */
  @Override
  public String name() {
    String path = suggestedName().orElse(response.request().address().getPath());
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public String contentType() {
    return response.header("Content-Type");
  }

  @Override
  public byte[] next(int length, long before) {
    boolean coded = !response.header("Content-Encoding").isEmpty();
    JobProgress.reached(
        before, coded ? -1 : NumberUtils.toLong(response.header("Content-Length"), -1));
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

  private Optional<String> suggestedName() {
    String header = response.header("Content-Disposition");
    Matcher encoded = ENCODED_FILE_NAME.matcher(header);
    if (encoded.find()) {
      return Optional.of(Addresses.unescape(encoded.group(1)));
    }
    Matcher plain = FILE_NAME.matcher(header);
    return plain.find()
        ? Optional.of(plain.group(plain.group(1) == null ? 2 : 1))
        : Optional.empty();
  }

  private static Download start(String address, DownloadOptions options) {
    try {
      return new Download(address, options);
    } catch (RequestFailure failure) {
      throw refusal(failure);
    }
  }

  private void restart(RequestFailure cause) {
    response.close();
    try {
      options.retries().awaitRetry(cause, failures++);
      response = open();
    } catch (RequestFailure failure) {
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

  private WebResponse open() throws RequestFailure {
    var redirects = new Redirects(() -> Deadline.idle(options.timeout()), this::sign, false);
    while (true) {
      try {
        return whole(redirects.follow(WebRequest.get(address)));
      } catch (RequestFailure failure) {
        options.retries().awaitRetry(failure, failures++);
      }
    }
  }

  /** Adds the headers. A password is sent only to the site of the address that contained it. */
  private WebRequest sign(WebRequest request, boolean onSite) {
    WebRequest named =
        request.with(UserAgent.HEADER, options.userAgent().text()).with("Accept", "*/*");
    return login != null && Urls.isSameSite(address, request.address())
        ? named.with("Authorization", login.asBasic())
        : named;
  }

  /**
   * Fails unless the response holds a whole file. A 202 or a 204 has none, but a 203 has one from a
   * proxy.
   */
  private WebResponse whole(WebResponse reply) throws RequestFailure {
    try {
      if (reply.status() != 200 && reply.status() != 203 && reply.status() != 206) {
        // The server's text could echo a password, or a key in the address.
        boolean hasSecret = login != null || address.getRawQuery() != null;
        throw reply.failure().quoting(reply.reason(words -> hasSecret ? "" : words));
      }
      PartialReplies.requireWhole(reply);
      return reply;
    } catch (RequestFailure failure) {
      reply.close();
      throw failure;
    }
  }

  private static Refusal refusal(RequestFailure failure) {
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
