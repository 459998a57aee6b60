package dev.podium.cli.options;

import dev.podium.Podium;
import java.nio.file.Path;

/** The engine, threads, memory and settings that a call asks for. */
public final class Resources {
    /** The system property that names the engine of a call without --engine. */
    public static final String DEFAULT_ENGINE = "podium.default.engine";

    private static final int MOST_THREADS = 4096;

    private Resources() {}

    public static Podium engine(Call call) {
        Argument engine = call.find(Option.ENGINE);
        String name = engine != null ? engine.choice() : System.getProperty(DEFAULT_ENGINE, "local");
        Podium podium = name.equals("hadoop") ? Podium.hadoop() : Podium.local();
        // Unlike a library's caller, the command has the heap to itself.
        return apply(call, podium.memory(memory(call)));
    }

    /** Returns a copy of {@code podium} with the call's threads, temporary folder and settings. */
    public static Podium apply(Call call, Podium podium) {
        for (Argument argument : call.arguments()) {
            podium = switch (argument.option()) {
                case THREADS -> podium.threads(threads(call));
                case TEMP_DIR -> podium.tempDir(Path.of(argument.text()));
                case SETTING -> withSetting(argument, podium);
                default -> podium;
            };
        }
        return podium;
    }

    public static int threads(Call call) {
        Argument threads = call.find(Option.THREADS);
        return threads == null ? Runtime.getRuntime().availableProcessors() : (int) threads.number(1, MOST_THREADS);
    }

    /** Returns the bytes of heap to plan for. Without the launcher, the heap may be smaller than --memory says. */
    public static long memory(Call call) {
        Argument memory = call.find(Option.MEMORY);
        return Math.min(Runtime.getRuntime().maxMemory(), memory == null ? Long.MAX_VALUE : memory.bytes());
    }

    private static Podium withSetting(Argument argument, Podium podium) {
        String text = argument.text();
        int equals = text.indexOf('=');
        if (equals < 1) {
            throw argument.wrong(argument.option().label(), "");
        }
        return podium.setting(text.substring(0, equals), text.substring(equals + 1));
    }
}
