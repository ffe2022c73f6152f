package dev.irefine.workflow.web;

import dev.irefine.grid.http.Failure;
import dev.irefine.grid.http.Patience;
import dev.irefine.grid.http.Redirects;
import dev.irefine.grid.http.Request;
import dev.irefine.grid.http.Response;
import dev.irefine.grid.http.Urls;
import dev.irefine.grid.http.UserAgent;
import java.net.URI;

/** Sends one request with its credentials, follows redirects, and gives the text of the reply. */
record Caller(Service service, Manners manners, Credentials credentials, UserAgent userAgent)
    implements Redirects.Signer {

  String call(Request request) throws Failure {
    var redirects =
        new Redirects(() -> Patience.inAll(manners.timeout()), this, manners.follows302());
    try (Response response = redirects.follow(request)) {
      Failure failure = response.failure();
      // To a request that changes something, a 202 is the receipt, and no other answer will come.
      if (!response.isSuccess() || (failure.isNotReady() && service.isReadOnly())) {
        failure = failure.quoting(response.reason(this::redact));
        throw response.request().method().equals(request.method())
            ? failure
            : failure.afterArrival();
      }
      return redact(Reply.text(response));
    }
  }

  @Override
  public Request sign(Request request, boolean onSite) throws Failure {
    String address = request.address().toString();
    if (!onSite && !redact(address).equals(address)) {
      throw new Failure("the service's redirect would take a credential to another host");
    }
    Request signed =
        (onSite ? request.to(withParameters(request.address())) : request)
            .with("Accept-Encoding", "gzip, deflate")
            .with(UserAgent.HEADER, userAgent.text());
    for (Header header : service.access().headers()) {
      if (onSite || !header.isCredential()) {
        signed = signed.with(header.name(), credentials.fill(header));
      }
    }
    // The option outranks a recipe's header, which names whoever made the recipe.
    return manners.userAgent().isPresent()
        ? signed.with(UserAgent.HEADER, userAgent.text())
        : signed;
  }

  @Override
  public String redact(String words) {
    return credentials.strike(words);
  }

  /** A redirect may have brought the parameters along already. */
  private URI withParameters(URI address) {
    String text = address.toString();
    for (Header parameter : service.access().parameters()) {
      String pair = Urls.escape(parameter.name()) + "=" + Urls.escape(credentials.fill(parameter));
      if (!("&" + address.getRawQuery() + "&").contains("&" + pair + "&")) {
        text += (text.contains("?") ? "&" : "?") + pair;
      }
    }
    return URI.create(text);
  }
}
