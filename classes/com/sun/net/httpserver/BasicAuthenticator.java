package com.sun.net.httpserver;

import barebean.internal.http.Syntax;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Objects;

public abstract class BasicAuthenticator extends Authenticator {
    private static final String SCHEME = "Basic ";

    protected final String realm;
    private final Charset charset;

    public BasicAuthenticator(String realm) {
        this(realm, Charset.defaultCharset());
    }

    public BasicAuthenticator(String realm, Charset charset) {
        if (realm.isEmpty()) {
            throw new IllegalArgumentException("realm must not be empty");
        }
        this.realm = realm;
        this.charset = Objects.requireNonNull(charset);
    }

    public String getRealm() {
        return realm;
    }

    public abstract boolean checkCredentials(String username, String password);

    /** Credentials that are malformed, or of another scheme, are answered like wrong ones. */
    @Override
    public Result authenticate(HttpExchange exchange) {
        String offer = exchange.getRequestHeaders().getFirst("Authorization");
        String credentials = offer == null ? "" : decode(offer);
        int colon = credentials.indexOf(':');
        if (colon >= 0) {
            String username = credentials.substring(0, colon);
            if (checkCredentials(username, credentials.substring(colon + 1))) {
                return new Success(new HttpPrincipal(username, realm));
            }
        }
        exchange.getResponseHeaders().set("WWW-Authenticate", SCHEME + "realm=\"" + realm + "\""
                + (charset.equals(StandardCharsets.UTF_8) ? ", charset=\"UTF-8\"" : ""));
        return offer == null ? new Retry(401) : new Failure(401);
    }

    /** Empty if the header does not hold this scheme's credentials. */
    private String decode(String offer) {
        int start = offer.indexOf(' ') + 1;
        if (!Syntax.same(SCHEME, offer.substring(0, start))) {
            return "";
        }
        try {
            return new String(Base64.getDecoder().decode(offer.substring(start).trim()), charset);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }
}
