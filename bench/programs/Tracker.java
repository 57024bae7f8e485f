/** Arrays of objects, with floats: a radar matches each scan's echoes to its tracks, and ranks those by range. */
public class Tracker {
    record Vector(float x, float y) {
        Vector plus(Vector other) {
            return new Vector(x + other.x, y + other.y);
        }

        Vector minus(Vector other) {
            return new Vector(x - other.x, y - other.y);
        }

        Vector times(float factor) {
            return new Vector(x * factor, y * factor);
        }

        float squaredLength() {
            return x * x + y * y;
        }
    }

    static class Body {
        Vector position, velocity;

        Body(Vector position, Vector velocity) {
            this.position = position;
            this.velocity = velocity;
        }

        void advance(float seconds) {
            position = position.plus(velocity.times(seconds));
        }
    }

    static class Echo {
        Vector position;
        boolean claimed;
    }

    static class Track extends Body {
        final int id;
        int hits;
        float squaredRange;

        Track(int id, Vector position) {
            super(position, new Vector(0, 0));
            this.id = id;
        }

        void correct(Echo echo) {
            Vector residual = echo.position.minus(position);
            position = position.plus(residual.times(0.5f));
            velocity = velocity.plus(residual.times(0.2f / PERIOD));
            echo.claimed = true;
            hits++;
        }
    }

    private static final int TARGETS = 12;
    private static final float PERIOD = 0.1f, GATE = 4.0f;

    private final Body[] targets = new Body[TARGETS];
    private final Echo[] echoes = new Echo[TARGETS];
    private final Track[] tracks = new Track[TARGETS];
    private final Noise noise = new Noise(14);

    Tracker() {
        for (int i = 0; i < TARGETS; i++) {
            targets[i] = new Body(random(0.5f), random(0.05f));
            echoes[i] = new Echo();
            tracks[i] = new Track(i, targets[i].position);
        }
    }

    Vector random(float scale) {
        return new Vector(noise.below(201) - 100, noise.below(201) - 100).times(scale);
    }

    void scan() {
        for (int i = 0; i < TARGETS; i++) {
            targets[i].advance(PERIOD);
            echoes[i].position = targets[i].position.plus(random(0.004f));
            echoes[i].claimed = false;
        }
    }

    Echo nearest(Vector position) {
        Echo best = null;
        float least = GATE * GATE;
        for (Echo echo : echoes) {
            if (!echo.claimed) {
                float distance = echo.position.minus(position).squaredLength();
                if (distance < least) {
                    least = distance;
                    best = echo;
                }
            }
        }
        return best;
    }

    void follow() {
        for (Track track : tracks) {
            track.advance(PERIOD);
            Echo echo = nearest(track.position);
            if (echo != null) {
                track.correct(echo);
            }
            track.squaredRange = track.position.squaredLength();
        }
    }

    /** An insertion sort, since the order seldom changes between scans. */
    void rank() {
        for (int i = 1; i < tracks.length; i++) {
            Track track = tracks[i];
            int place = i;
            for (; place > 0 && tracks[place - 1].squaredRange > track.squaredRange; place--) {
                tracks[place] = tracks[place - 1];
            }
            tracks[place] = track;
        }
    }

    static int run(int scans) {
        Tracker tracker = new Tracker();
        int checksum = 0;
        for (int i = 0; i < scans; i++) {
            tracker.scan();
            tracker.follow();
            tracker.rank();
            for (Track track : tracker.tracks) {
                checksum = checksum * 31 + track.id + track.hits + (int) track.squaredRange;
            }
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Tracker").stop(run(45));
    }
}
