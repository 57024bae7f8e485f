package com.sun.net.httpserver;

import java.security.Principal;
import java.util.Objects;

public class HttpPrincipal implements Principal {
    private final String username;
    private final String realm;

    public HttpPrincipal(String username, String realm) {
        this.username = Objects.requireNonNull(username);
        this.realm = Objects.requireNonNull(realm);
    }

    @Override
    public String getName() {
        return realm + ":" + username;
    }

    public String getUsername() {
        return username;
    }

    public String getRealm() {
        return realm;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HttpPrincipal that && username.equals(that.username) && realm.equals(that.realm);
    }

    @Override
    public int hashCode() {
        return username.concat(realm).hashCode();
    }

    @Override
    public String toString() {
        return getName();
    }
}
