package dev.podium.internal.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Objects;

/** A page's {@code head}: its style and script, and a policy that allows those two and nothing else. */
final class HtmlHead {
    private HtmlHead() {}

    static String of(String title) throws IOException {
        String style = resource("report.css");
        String script = resource("report.js");
        return "<head>\n<meta charset=\"utf-8\">\n"
                + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src " + hash(style)
                + "; script-src " + hash(script) + "; base-uri 'none'; form-action 'none'\">\n"
                + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                + "<meta name=\"generator\" content=\"Podium\">\n"
                + "<title>" + HtmlText.escape(title) + "</title>\n"
                + "<style>" + style + "</style>\n"
                + "<script type=\"module\">" + script + "</script>\n</head>\n";
    }

    /** A browser hashes the text with LF line ends, whichever the file has. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlHead.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String hash(String source) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(source.getBytes(UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }
}
