package dev.podium.internal.write;

import dev.podium.internal.bytes.Pieces;
import dev.podium.model.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonFactoryBuilder;

/** One object a line, either bare or inside an array. */
final class JsonWriter implements RowWriter {
    private final Column[] columns;
    private final JsonGenerator json;
    private final boolean array;
    private final boolean terminal;
    private boolean empty = true;

    JsonWriter(List<Column> columns, OutputStream out, boolean array, boolean terminal) {
        this.columns = columns.toArray(new Column[0]);
        this.array = array;
        this.terminal = terminal;
        JsonFactoryBuilder factory = JsonFactory.builder().rootValueSeparator(array ? ",\n  " : "\n");
        if (terminal) {
            factory.characterEscapes(new ControlEscapes());
        }
        json = factory.build().createGenerator(ObjectWriteContext.empty(), out);
    }

    @Override
    public void write(Pieces row) throws IOException {
        try {
            if (empty && array) {
                json.writeRaw("[\n  ");
            }
            empty = false;
            json.writeStartObject();
            for (int i = 0; i < columns.length; i++) {
                json.writeName(columns[i].name());
                writeCell(row, i);
            }
            json.writeEndObject();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private void writeCell(Pieces row, int index) {
        int length = row.to(index) - row.from(index);
        if (columns[index].numeric()) {
            if (length == 0) {
                json.writeNull();
            } else {
                json.writeNumber(row.text(index));
            }
        } else if (terminal) {
            // Jackson applies custom escapes to Strings only.
            json.writeString(row.text(index));
        } else {
            json.writeUTF8String(row.data.bytes, row.from(index), length);
        }
    }

    @Override
    public void finish(List<String> notes) throws IOException {
        try {
            if (array) {
                json.writeRaw(empty ? "[]\n" : "\n]\n");
            } else if (!empty) {
                json.writeRaw('\n');
            }
            json.flush();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /** Adds the controls that JSON allows raw. The escapes are JSON's own, so the values stay exact. */
    private static final class ControlEscapes extends CharacterEscapes {
        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[0x7F] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return Controls.isControl(c) ? new SerializedString("\\u" + Controls.hex(c, 4)) : null;
        }
    }
}
