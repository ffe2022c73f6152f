package dev.irefine.grid.source;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.http.Secret;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Gauge;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A file from the web, fetched once by a task. */
public record Download(Response response) implements SpooledSource.Flow {
  private static final Patience PATIENCE = Patience.ofSilence(Duration.ofMinutes(1));
  private static final Pattern USER =
      Pattern.compile("(?<=^https?://)([^/?#]*)@", Pattern.CASE_INSENSITIVE);
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)filename\\*?=(?:[\\w-]+'[\\w-]*')?\"?([^\";]+)");

  public static Found fetch(Engine engine, String address) {
    var source = new SpooledSource(engine, Addresses.shown(address), () -> open(address));
    return new Found.File(source.name(), source);
  }

  /** The name that the server suggests, or else the end of the last address. */
  @Override
  public String name() {
    Matcher suggested = FILE_NAME.matcher(response.header("Content-Disposition"));
    String path = suggested.find() ? suggested.group(1) : response.address().getPath();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public String contentType() {
    return response.header("Content-Type");
  }

  @Override
  public byte[] next(int length, long before) {
    Gauge.reached(before, NumberUtils.toLong(response.header("Content-Length"), -1));
    try {
      return response.body().readNBytes(length);
    } catch (IOException e) {
      throw failed(Failure.of(e, PATIENCE));
    }
  }

  @Override
  public void close() {
    response.close();
  }

  private static Download open(String address) {
    Matcher user = USER.matcher(address);
    Secret password = user.find() ? new Secret(Urls.unescape(user.group(1))) : null;
    try {
      return open(Urls.parse(user.replaceFirst("")), password);
    } catch (Failure failure) {
      throw failed(failure);
    }
  }

  /** A password goes only to the site of the address that holds it. */
  private static Download open(URI first, @Nullable Secret password) throws Failure {
    URI address = first;
    for (int redirects = 0; redirects <= Response.MAX_REDIRECTS; redirects++) {
      HttpRequest.Builder request = Response.request(address).header("Accept", "*/*");
      if (password != null && Urls.isSameSite(first, address)) {
        request.header("Authorization", password.asBasic());
      }
      Response response = Response.to(request, PATIENCE);
      // Any other success, such as 202 or 206, has no file or only a part of one.
      if (response.status() == 200) {
        return new Download(response);
      }
      response.close();
      address = response.redirect().orElseThrow(() -> refused(response.status()));
    }
    throw new Refusal("load", "the server keeps redirecting. Check the address in a browser.");
  }

  private static Refusal refused(int status) {
    String remedy =
        switch (status) {
          case 401, 403 -> "It wants a login: download the file in a browser, and load that.";
          case 404, 410 -> "There is no such file: check the address.";
          default -> "Try again later, or check the address in a browser.";
        };
    return new Refusal("load", "the server answered with status " + status + ". " + remedy);
  }

  private static Refusal failed(Failure failure) {
    return new Refusal(
        "load",
        "the download failed ("
            + failure.getMessage()
            + "). Check the address and the connection.");
  }
}
