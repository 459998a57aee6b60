package dev.podium.internal.scan;

import dev.podium.internal.bytes.ByteBuf;
import dev.podium.internal.bytes.Swar;
import dev.podium.internal.number.NumberSyntax;

/**
 * Splits requests of the form {@code method path?query protocol}. One that does not start with a method and a space, such
 * as {@code -} or a TLS handshake, has four empty parts.
 */
final class LogRequests {
    private static final long HTTP_1 = Swar.word(ByteBuf.of(" HTTP/1.").bytes, 0);

    final Cells methods = new Cells();
    final Cells paths = new Cells();
    final Cells queries = new Cells();
    final Cells protocols = new Cells();

    /** Splits a request that a quote follows. */
    void split(byte[] b, int from, int to, int row) {
        int space = from;
        while (isMethodByte(b[space])) {
            space++;
        }
        boolean hasMethod = space > from && b[space] == ' ';
        int target = hasMethod ? space + 1 : to;
        int protocol = protocolStart(b, target, to);
        int targetEnd = protocol == to ? to : Math.max(target, protocol - 1);
        int pathEnd = Swar.indexOf(b, target, targetEnd, '?');
        methods.set(row, from, hasMethod ? space : from);
        paths.set(row, target, pathEnd);
        queries.set(row, Math.min(pathEnd + 1, targetEnd), targetEnd);
        protocols.set(row, protocol, to);
    }

    private static boolean isMethodByte(int c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '-' || c == '_';
    }

    /** Returns the start of a last word like {@code HTTP/1.1} or {@code SIP/2.0}, or {@code to}. */
    private static int protocolStart(byte[] b, int from, int to) {
        int usual = to - 8;
        if (usual >= from && Swar.word(b, usual - 1) == HTTP_1 && NumberSyntax.isDigit(b[to - 1])) {
            return usual;
        }
        int version = to;
        while (version > from && (NumberSyntax.isDigit(b[version - 1]) || b[version - 1] == '.')) {
            version--;
        }
        int slash = version - 1;
        int name = slash;
        while (name > from && b[name - 1] >= 'A' && b[name - 1] <= 'Z') {
            name--;
        }
        return version < to && b[slash] == '/' && name < slash && b[name - 1] == ' ' ? name : to;
    }
}
