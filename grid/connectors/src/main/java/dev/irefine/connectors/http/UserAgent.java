package dev.irefine.connectors.http;

import static java.util.Objects.requireNonNullElse;

import dev.irefine.model.error.Refusal;
import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import org.apache.hc.client5.http.classic.HttpClient;

/**
 * The {@code User-Agent} header, in the form that Wikimedia's policy asks for: {@code
 * client/version (contact) library/version}. The contact must be the user's, so there is none until
 * the user gives one.
 */
public record UserAgent(String text) implements Serializable {
  public static final String HEADER = "User-Agent";
  public static final String OPTION = "--user-agent TEXT";
  public static final String HELP =
      "how to identify yourself to the server. The default is IRefine, followed by the contact in the environment variable `IREFINE_CONTACT`";

  private static final String CONTACT_VARIABLE = "IREFINE_CONTACT";

  public UserAgent {
    if (!text.matches("[!-~][ -~]*")) {
      throw new Refusal(
          "send the User-Agent",
          "a header holds one line of ASCII. Correct --user-agent or " + CONTACT_VARIABLE + ".");
    }
  }

  /** The given text, or else IRefine's default with the contact from the environment. */
  public static UserAgent of(Optional<String> given, Map<String, String> environment) {
    String contact = environment.getOrDefault(CONTACT_VARIABLE, "").strip();
    String comment =
        contact.isEmpty()
            ? "Jupyter kernel for data cleaning"
            : contact.replaceAll("[()\\\\]", "\\\\$0");
    return new UserAgent(
        given.orElse(
            "IRefine/%s (%s) Apache-HttpClient/%s"
                .formatted(version(UserAgent.class), comment, version(HttpClient.class))));
  }

  private static String version(Class<?> member) {
    return requireNonNullElse(member.getPackage().getImplementationVersion(), "0.0.0");
  }
}
