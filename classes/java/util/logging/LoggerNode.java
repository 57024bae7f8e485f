package java.util.logging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Objects;

/** The tree of the loggers' names, with a node for each name and for each part of one up to a dot. */
final class LoggerNode {
    private static final HashMap<String, LoggerNode> BY_NAME = new HashMap<>();
    private static final LoggerNode ROOT = new LoggerNode(null);

    static {
        ROOT.logger = new Logger(null, "", Level.INFO, new ConsoleHandler());
        BY_NAME.put("", ROOT);
    }

    private final LoggerNode parent;
    private final LoggerNode nextSibling;
    private LoggerNode firstChild;
    /** Null if only longer names have loggers. */
    private Logger logger;

    private LoggerNode(LoggerNode parent) {
        this.parent = parent;
        nextSibling = parent == null ? null : parent.firstChild;
        if (parent != null) {
            parent.firstChild = this;
        }
    }

    static synchronized Logger find(String name) {
        LoggerNode node = BY_NAME.get(Objects.requireNonNull(name));
        return node == null ? null : node.logger;
    }

    /** A new logger comes between its nearest ancestor and its nearest descendants. */
    static synchronized Logger findOrMake(String name) {
        Logger known = find(name);
        if (known != null) {
            return known;
        }
        LoggerNode node = ROOT;
        Logger above = null;
        for (int end = 0; end < name.length();) {
            above = node.logger != null ? node.logger : above;
            end = name.indexOf('.', end + 1);
            end = end < 0 ? name.length() : end;
            node = node.child(name.substring(0, end));
        }
        node.logger = new Logger(above, name, null, null);
        for (LoggerNode each = node.next(node, true); each != null; each = each.next(node, each.logger == null)) {
            if (each.logger != null) {
                each.logger.parent = node.logger;
            }
        }
        return node.logger;
    }

    static synchronized ArrayList<Logger> all() {
        ArrayList<Logger> loggers = new ArrayList<>();
        for (LoggerNode each = ROOT; each != null; each = each.next(ROOT, true)) {
            if (each.logger != null) {
                loggers.add(each.logger);
            }
        }
        return loggers;
    }

    private LoggerNode child(String name) {
        LoggerNode node = BY_NAME.get(name);
        if (node == null) {
            node = new LoggerNode(this);
            BY_NAME.put(name, node);
        }
        return node;
    }

    /** The next node of a walk below the top, parents first, or null at its end. */
    private LoggerNode next(LoggerNode top, boolean descends) {
        if (descends && firstChild != null) {
            return firstChild;
        }
        LoggerNode node = this;
        while (node != top && node.nextSibling == null) {
            node = node.parent;
        }
        return node == top ? null : node.nextSibling;
    }
}
