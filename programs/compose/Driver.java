// A list that is flung up and down on the real Jetpack Compose runtime. It is the first workload of docs/experiment.md.
//
//     tierlab run programs/compose/Driver.java --library app.apk --frame Driver.frame -- 300 60
//
// Arguments: the number of frames (300), and the display's refresh rate (60). `npm run experiment:compose` gets the APK.
// Java has no Compose compiler, so each composable below makes by hand the calls that the compiler would add.
// Composition, state, effects and modifier chains are Compose's own. Measuring and drawing need views, so they are ours.

import static androidx.compose.runtime.CompositionKt.ReusableComposition;
import static androidx.compose.runtime.CompositionLocalKt.CompositionLocalProvider;
import static androidx.compose.runtime.CompositionLocalKt.compositionLocalOf;
import static androidx.compose.runtime.EffectsKt.LaunchedEffect;
import static androidx.compose.runtime.SnapshotIntStateKt.mutableIntStateOf;
import static androidx.compose.runtime.SnapshotStateKt.derivedStateOf;
import static androidx.compose.runtime.SnapshotStateKt.structuralEqualityPolicy;
import static androidx.compose.runtime.internal.ComposableLambdaKt.composableLambdaInstance;
import static androidx.compose.runtime.internal.ComposableLambdaKt.rememberComposableLambda;
import static androidx.compose.ui.ComposedModifierKt.materializeModifier;

import androidx.compose.runtime.*;
import androidx.compose.runtime.snapshots.Snapshot;
import androidx.compose.runtime.snapshots.SnapshotStateObserver;
import androidx.compose.ui.Modifier;
import java.util.*;
import kotlin.Unit;
import kotlin.coroutines.CoroutineContext;
import kotlin.jvm.functions.*;
import kotlinx.coroutines.*;

public class Driver {
    static final int WIDTH = 360, HEIGHT = 800;
    /** A finger throws the list again whenever friction has nearly stopped it. Speeds are in screens a second. */
    private static final float[] THROWS = {3, 6, 2, -4, 8, 5, -2};
    private static final float RESTING = 0.25f, FRICTION = 2;

    private final BroadcastFrameClock clock = new BroadcastFrameClock();
    private final CoroutineContext context = Dispatchers.getUnconfined().plus(clock);
    private final Recomposer recomposer = new Recomposer(context);
    private final LazyList list = new LazyList(recomposer);
    private final int hertz;
    private int thrown;
    private float velocity;

    Driver(int hertz) {
        this.hertz = hertz;
        BuildersKt.launch(CoroutineScopeKt.CoroutineScope(context), context, CoroutineStart.UNDISPATCHED,
            (scope, continuation) -> recomposer.runRecomposeAndApplyChanges(continuation));
        // As in ART's benchmark, the list is on the screen before the first fling.
        list.scrollBy(0);
        list.draw();
    }

    /** Time follows the frame's number and not the clock, so every policy draws the same frames. */
    void frame(int number) {
        Feed.MILLIS.setIntValue((int) (number * 1000L / hertz));
        Snapshot.Companion.sendApplyNotifications();
        clock.sendFrame(number * 1_000_000_000L / hertz);
        if (Math.abs(velocity) < RESTING) velocity = THROWS[thrown++ % THROWS.length];
        velocity -= velocity * FRICTION / hertz;
        list.scrollBy((int) (velocity * HEIGHT / hertz));
        list.draw();
    }

    public static void main(String[] args) {
        int frames = args.length > 0 ? Integer.parseInt(args[0]) : 300;
        Driver app = new Driver(args.length > 1 ? Integer.parseInt(args[1]) : 60);
        for (int number = 0; number < frames; number++) app.frame(number);
        System.out.println(frames + " frames, " + app.list.entered + " rows entered, "
            + app.recomposer.getChangeCount() + " recompositions, checksum " + app.list.checksum);
        app.recomposer.cancel();
    }
}

/** As in LazyColumn, each row is a composition of its own, and one that leaves is reused for the next of its kind. */
final class LazyList {
    private record Row(int kind, Node root, ReusableComposition composition) {}

    private final CompositionContext parent;
    private final ArrayList<Row> visible = new ArrayList<>();
    private final Map<Integer, ArrayDeque<Row>> spareByKind = new HashMap<>();
    private int firstIndex;
    /** Where the first visible row begins: at or above the screen's top. */
    private int top;
    int entered, checksum;

    LazyList(CompositionContext parent) {
        this.parent = parent;
        Node.READS.start();
    }

    void scrollBy(int distance) {
        top -= distance;
        while (top > 0) {
            visible.add(0, enter(--firstIndex));
            top -= visible.get(0).root().measure(Driver.WIDTH).height;
        }
        int count = 0;
        for (int y = top; y < Driver.HEIGHT; ) {
            if (count == visible.size()) visible.add(enter(firstIndex + count));
            Node root = visible.get(count).root().measure(Driver.WIDTH);
            root.y = y;
            y += root.height;
            if (y > 0) count++;
            else {
                leave(visible.remove(0));
                firstIndex++;
                top = y;
            }
        }
        while (visible.size() > count) leave(visible.remove(visible.size() - 1));
    }

    void draw() {
        for (Row row : visible) checksum = 31 * checksum + row.root().y + row.root().draw();
    }

    private Row enter(int index) {
        int kind = Feed.kindOf(index);
        Row row = spareByKind.computeIfAbsent(kind, key -> new ArrayDeque<>()).poll();
        if (row == null) {
            Node root = new Node();
            row = new Row(kind, root, ReusableComposition(new NodeApplier(root), parent));
        }
        row.composition().setContentWithReuse(Ui.lambda(1, (c, changed) -> Feed.item(c, index)));
        entered++;
        return row;
    }

    private void leave(Row row) {
        row.composition().deactivate();
        spareByKind.get(row.kind()).add(row);
    }
}

/** Six kinds of row, whose content follows from their index. Three of them change while they are shown. */
final class Feed {
    static final MutableIntState MILLIS = mutableIntStateOf(0);
    private static final State<Integer> SECONDS = derivedStateOf(() -> MILLIS.getIntValue() / 1000);
    private static final int HEADER = 0, MESSAGE = 1, POST = 2, GALLERY = 3, TAGS = 4, DOWNLOAD = 5;
    private static final int[] MIX = {MESSAGE, MESSAGE, MESSAGE, POST, POST, GALLERY, TAGS, DOWNLOAD};
    private static final String[] WORDS = {"river", "quiet", "lantern", "of", "morning", "field", "the", "silver"};

    static int kindOf(int index) {
        return index % 12 == 0 ? HEADER : MIX[pick(index, MIX.length)];
    }

    static Unit item(Composer c, int index) {
        int kind = kindOf(index);
        c.startReplaceGroup(10 + kind);
        switch (kind) {
            case HEADER -> Ui.chip(c, words(index, 2), 0);
            case MESSAGE -> message(c, index, 0);
            case POST -> Ui.card(c, Ui.lambda(c, 20, (d, changed) -> post(d, index)), 0);
            case GALLERY -> Ui.card(c, Ui.lambda(c, 21, (d, changed) -> gallery(d, index)), 0);
            case TAGS -> {
                Ui.open(c, Layout.ROW, Modifier.Companion.then(new Padding(4)));
                for (int i = 0; i < 4; i++) Ui.chip(c, words(index + i, 1), 0);
                c.endNode();
            }
            default -> Ui.card(c, Ui.lambda(c, 22, (d, changed) -> download(d, index)), 0);
        }
        c.endReplaceGroup();
        return Unit.INSTANCE;
    }

    private static Unit message(Composer c, int index, int forced) {
        c = c.startRestartGroup(30);
        if (c.shouldExecute(c.changed(index) | forced != 0, forced)) {
            Ui.open(c, Layout.ROW, Modifier.Companion.then(new Padding(8)));
            Ui.picture(c, 40, pick(index, 1 << 24), 0);
            Ui.open(c, Layout.COLUMN, Modifier.Companion);
            Ui.text(c, words(index, 2), 0);
            Ui.text(c, words(index + 1, 4 + pick(index, 9)), 0);
            c.endNode();
            c.endNode();
        } else c.skipToGroupEnd();
        ScopeUpdateScope scope = c.endRestartGroup();
        if (scope != null) scope.updateScope((next, changed) -> message(next, index, 1));
        return Unit.INSTANCE;
    }

    private static Unit post(Composer c, int index) {
        message(c, index, 0);
        Ui.text(c, words(index + 2, 10 + pick(index, 21)), 0);
        Ui.open(c, Layout.ROW, Modifier.Companion);
        Ui.chip(c, String.valueOf(pick(index, 500) + SECONDS.getValue()), 0);
        Ui.chip(c, String.valueOf(pick(index, 40)), 0);
        Ui.chip(c, String.valueOf(pick(index, 7)), 0);
        c.endNode();
        return Unit.INSTANCE;
    }

    /** The photos are grey until an effect has loaded them. */
    private static Unit gallery(Composer c, int index) {
        Object remembered = c.rememberedValue();
        if (remembered == Composer.Companion.getEmpty()) c.updateRememberedValue(remembered = mutableIntStateOf(0));
        MutableIntState loaded = (MutableIntState) remembered;
        LaunchedEffect((Object) index, (scope, continuation) -> {
            loaded.setIntValue(1);
            return Unit.INSTANCE;
        }, c, 0);
        Ui.open(c, Layout.ROW, Modifier.Companion);
        for (int i = 0; i < 4; i++) {
            c.startMovableGroup(31, i);
            Ui.picture(c, 72, loaded.getIntValue() == 0 ? 0x888888 : pick(index + i, 1 << 24), 0);
            c.endMovableGroup();
        }
        c.endNode();
        return Unit.INSTANCE;
    }

    private static Unit download(Composer c, int index) {
        int percent = (pick(index, 100) + MILLIS.getIntValue() / 20) % 100;
        Ui.text(c, words(index, 3), 0);
        Ui.open(c, Layout.ROW, Modifier.Companion);
        Ui.open(c, Layout.COLUMN, Modifier.Companion.then(new Size(2 * percent, 4)).then(new Paint(0x6750a4)));
        c.endNode();
        Ui.text(c, percent + "%", 0);
        c.endNode();
        return Unit.INSTANCE;
    }

    private static String words(int seed, int count) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) text.append(i > 0 ? " " : "").append(WORDS[pick(seed * 31 + i, WORDS.length)]);
        return text.toString();
    }

    /** A number below the bound that looks random. */
    private static int pick(int seed, int bound) {
        int mixed = seed * 0x9e3779b9;
        return ((mixed ^ mixed >>> 15) * 0x85ebca6b >>> 8) % bound;
    }
}

interface Composable extends Function2<Composer, Integer, Unit> {}

/** A restart group lets Compose run a composable again by itself, or skip it when its arguments are as before. */
final class Ui {
    private static final ProvidableCompositionLocal<Integer> INK = compositionLocalOf(structuralEqualityPolicy(), () -> 0);

    static Unit text(Composer c, String text, int forced) {
        c = c.startRestartGroup(40);
        if (c.shouldExecute(c.changed(text) | forced != 0, forced)) {
            open(c, Layout.COLUMN, Modifier.Companion.then(new Words(text)).then(new Paint(c.consume(INK))));
            c.endNode();
        } else c.skipToGroupEnd();
        ScopeUpdateScope scope = c.endRestartGroup();
        if (scope != null) scope.updateScope((next, changed) -> text(next, text, 1));
        return Unit.INSTANCE;
    }

    static Unit picture(Composer c, int side, int color, int forced) {
        c = c.startRestartGroup(41);
        if (c.shouldExecute(c.changed(side) | c.changed(color) | forced != 0, forced)) {
            open(c, Layout.COLUMN, Modifier.Companion.then(new Padding(4)).then(new Size(side, side)).then(new Paint(color)));
            c.endNode();
        } else c.skipToGroupEnd();
        ScopeUpdateScope scope = c.endRestartGroup();
        if (scope != null) scope.updateScope((next, changed) -> picture(next, side, color, 1));
        return Unit.INSTANCE;
    }

    static Unit chip(Composer c, String label, int forced) {
        c = c.startRestartGroup(42);
        if (c.shouldExecute(c.changed(label) | forced != 0, forced)) {
            open(c, Layout.ROW, Modifier.Companion.then(new Paint(0xe8def8)).then(new Padding(8)));
            text(c, label, 0);
            c.endNode();
        } else c.skipToGroupEnd();
        ScopeUpdateScope scope = c.endRestartGroup();
        if (scope != null) scope.updateScope((next, changed) -> chip(next, label, 1));
        return Unit.INSTANCE;
    }

    static Unit card(Composer c, Function2<Composer, Integer, Unit> content, int forced) {
        c = c.startRestartGroup(43);
        if (c.shouldExecute(c.changedInstance(content) | forced != 0, forced)) {
            CompositionLocalProvider(INK.provides(0x1d1b20), lambda(c, 44, (d, changed) -> {
                open(d, Layout.COLUMN, Modifier.Companion.then(new Padding(8)).then(new Paint(0xf7f2fa)).then(new Padding(8)));
                content.invoke(d, 0);
                d.endNode();
                return Unit.INSTANCE;
            }), c, 0);
        } else c.skipToGroupEnd();
        ScopeUpdateScope scope = c.endRestartGroup();
        if (scope != null) scope.updateScope((next, changed) -> card(next, content, 1));
        return Unit.INSTANCE;
    }

    /** The compiler wraps each composable lambda in an object that can be restarted. */
    @SuppressWarnings("unchecked")
    static Function2<Composer, Integer, Unit> lambda(int key, Composable body) {
        return (Function2<Composer, Integer, Unit>) (Object) composableLambdaInstance(key, true, body);
    }

    @SuppressWarnings("unchecked")
    static Function2<Composer, Integer, Unit> lambda(Composer c, int key, Composable body) {
        return (Function2<Composer, Integer, Unit>) (Object) rememberComposableLambda(key, true, body, c, 0);
    }

    /** What Compose's inline function Layout does before its content. The caller ends the node. */
    static void open(Composer c, Layout layout, Modifier modifier) {
        CompositionLocalMap locals = c.getCurrentCompositionLocalMap();
        Modifier materialized = materializeModifier(c, modifier);
        c.startReusableNode();
        if (c.getInserting()) c.createNode(Node::new);
        else c.useNode();
        set(c, layout, (node, value) -> { node.layout = value; return node.invalidate(); });
        set(c, locals, (node, value) -> { node.locals = value; return node.invalidate(); });
        set(c, materialized, (node, value) -> { node.modifier = value; return node.invalidate(); });
    }

    private static <V> void set(Composer c, V value, Function2<Node, V, Unit> setter) {
        if (!c.getInserting() && Objects.equals(c.rememberedValue(), value)) return;
        c.updateRememberedValue(value);
        c.apply(value, setter);
    }
}

enum Layout { ROW, COLUMN }

record Padding(int all) implements Modifier.Element {}
record Size(int width, int height) implements Modifier.Element {}
record Words(String text) implements Modifier.Element {}
record Paint(int color) implements Modifier.Element {}

/** As in Compose, a node is measured and drawn again only after a change, and under an observer of the state it reads. */
final class Node {
    static final SnapshotStateObserver READS = new SnapshotStateObserver(Function0::invoke);
    private static final Function1<Node, Unit> INVALIDATE = Node::invalidate;
    private static final int LETTER = 8, LINE = 20;

    final List<Node> children = new ArrayList<>();
    Node parent;
    Layout layout = Layout.COLUMN;
    Modifier modifier = Modifier.Companion;
    CompositionLocalMap locals;
    int y, width, height;
    private int measuredFor = -1, picture;
    private boolean isDrawn;

    Unit invalidate() {
        for (Node node = this; node != null; node = node.parent) {
            node.measuredFor = -1;
            node.isDrawn = false;
        }
        return Unit.INSTANCE;
    }

    Node measure(int maxWidth) {
        if (measuredFor != maxWidth) READS.observeReads(this, INVALIDATE, () -> measureWithin(maxWidth));
        return this;
    }

    private Unit measureWithin(int maxWidth) {
        int inner = modifier.foldIn(maxWidth, (room, element) -> element instanceof Padding p ? room - 2 * p.all() : room);
        width = height = 0;
        for (Node child : children) {
            boolean isRow = layout == Layout.ROW;
            child.measure(Math.max(LETTER, isRow ? inner - width : inner)).y = isRow ? 0 : height;
            width = isRow ? width + child.width : Math.max(width, child.width);
            height = isRow ? Math.max(height, child.height) : height + child.height;
        }
        measuredFor = maxWidth;
        isDrawn = false;
        return modifier.foldOut(Unit.INSTANCE, (element, unit) -> {
            if (element instanceof Padding p) resize(width + 2 * p.all(), height + 2 * p.all());
            else if (element instanceof Size size) resize(size.width(), size.height());
            else if (element instanceof Words words) {
                int length = LETTER * words.text().length();
                resize(Math.min(length, inner), LINE * (1 + length / inner));
            }
            return unit;
        });
    }

    private void resize(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** A hash stands for the pixels. */
    int draw() {
        if (!isDrawn) READS.observeReads(this, INVALIDATE, () -> {
            picture = modifier.foldIn(31 * width + height, (hash, element) -> 31 * hash + element.hashCode());
            for (Node child : children) picture = 31 * picture + child.y + child.draw();
            isDrawn = true;
            return Unit.INSTANCE;
        });
        return picture;
    }
}

final class NodeApplier extends AbstractApplier<Node> {
    NodeApplier(Node root) {
        super(root);
    }

    @Override public void insertTopDown(int index, Node node) {}

    @Override public void insertBottomUp(int index, Node node) {
        getCurrent().children.add(index, node);
        node.parent = getCurrent();
        node.invalidate();
    }

    @Override public void remove(int index, int count) {
        remove(getCurrent().children, index, count);
        getCurrent().invalidate();
    }

    @Override public void move(int from, int to, int count) {
        move(getCurrent().children, from, to, count);
        getCurrent().invalidate();
    }

    @Override protected void onClear() {
        getRoot().children.clear();
    }
}
