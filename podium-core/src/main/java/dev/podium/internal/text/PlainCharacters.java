package dev.podium.internal.text;

/**
 * The everyday characters of Latin, Greek, Cyrillic, Korean, Japanese and Chinese text. A text of these alone is in
 * NFC, and each of them is a user-perceived character, except that CR and LF make one together.
 */
final class PlainCharacters {
    private PlainCharacters() {}

    static boolean contains(int c) {
        if (c < 0x1E00) {
            return c < 0x0300 || (c >= 0x0388 && c <= 0x0482) || (c >= 0x048A && c <= 0x052F);
        }
        return isHangulSyllable(c)
                || (c >= 0x4E00 && c <= 0x9FFF)
                || (c >= 0x309B && c <= 0x30FF)
                || (c >= 0x3041 && c <= 0x3096)
                || (c >= 0x3000 && c <= 0x3029)
                || (c >= 0x2010 && c <= 0x2027)
                || c <= 0x1EFF;
    }

    static boolean isHangulSyllable(int c) {
        return c >= 0xAC00 && c <= 0xD7A3;
    }
}
