package dev.irefine.grid.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.irefine.grid.fault.Refusal;
import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.spark.Gauge;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Base64;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file from the web, fetched once by a task. It uses {@link HttpURLConnection} because the newer
 * client has no time limit for a body that stalls.
 */
public final class Download implements SpooledSource.Flow {
  private static final int PATIENCE_MILLIS = 60_000;
  private static final int MAX_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Pattern FILE_NAME =
      Pattern.compile("(?i)filename\\*?=(?:[\\w-]+'[\\w-]*')?\"?([^\";]+)");

  private final HttpURLConnection connection;
  private final InputStream body;

  private Download(HttpURLConnection connection) throws IOException {
    this.connection = connection;
    this.body = connection.getInputStream();
  }

  public static boolean isWeb(String address) {
    return address.matches("(?is)https?://.*");
  }

  public static Found fetch(Engine engine, String address) {
    var source = new SpooledSource(engine, Addresses.shown(address), () -> open(address));
    return new Found.File(source.name(), source);
  }

  /** The name that the server suggests, or else the end of the last address. */
  @Override
  public String name() {
    Matcher suggested =
        FILE_NAME.matcher(Objects.toString(connection.getHeaderField("Content-Disposition"), ""));
    String path = suggested.find() ? suggested.group(1) : connection.getURL().getPath();
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public byte[] next(int length, long before) {
    long promised = connection.getContentLengthLong();
    Gauge.reached(before, promised);
    try {
      byte[] page = body.readNBytes(length);
      if (page.length == 0 && before < promised) {
        throw new IOException("it broke off after " + before + " of " + promised + " bytes");
      }
      return page;
    } catch (IOException e) {
      throw failed(e);
    }
  }

  @Override
  public void close() {
    connection.disconnect();
  }

  private static Download open(String address) {
    try {
      URI target = parse(address);
      for (int redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        HttpURLConnection connection = request(target);
        int status = connection.getResponseCode();
        if (status == HttpURLConnection.HTTP_OK) {
          return new Download(connection);
        }
        String location = connection.getHeaderField("Location");
        connection.disconnect();
        if (!REDIRECTS.contains(status) || location == null) {
          throw refused(status);
        }
        target = target.resolve(parse(location));
      }
      throw new Refusal("load", "the server keeps redirecting. Check the address in a browser.");
    } catch (URISyntaxException | MalformedURLException | IllegalArgumentException e) {
      // Their messages quote the address, password and all.
      throw new Refusal("load", "it is not a valid address. Copy it from the browser again.");
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** A password goes only where the address that holds it points. */
  private static HttpURLConnection request(URI target) throws IOException {
    if (!isWeb(target.toString())) {
      throw new Refusal("load", "the server redirects away from the web. Check the address.");
    }
    var connection = (HttpURLConnection) target.toURL().openConnection();
    connection.setInstanceFollowRedirects(false); // It would not go from http to https.
    connection.setConnectTimeout(PATIENCE_MILLIS);
    connection.setReadTimeout(PATIENCE_MILLIS);
    connection.setRequestProperty("User-Agent", "IRefine");
    connection.setRequestProperty("Accept", "*/*");
    if (target.getUserInfo() != null) {
      String token = Base64.getEncoder().encodeToString(target.getUserInfo().getBytes(UTF_8));
      connection.setRequestProperty("Authorization", "Basic " + token);
    }
    return connection;
  }

  /** Browsers show, and accept, characters that an address may not hold. */
  private static URI parse(String address) throws URISyntaxException {
    String escaped =
        Pattern.compile("[ \"<>\\\\^`{|}]|%(?!\\p{XDigit}{2})")
            .matcher(address)
            .replaceAll(found -> "%%%02X".formatted((int) found.group().charAt(0)));
    return new URI(new URI(escaped).toASCIIString());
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

  private static Refusal failed(IOException failure) {
    String cause =
        failure instanceof UnknownHostException
            ? "there is no host " + failure.getMessage()
            : Objects.toString(failure.getMessage(), "no answer");
    return new Refusal(
        "load", "the download failed (" + cause + "). Check the address and the connection.");
  }
}
