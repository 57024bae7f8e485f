/** Many small methods: a building's controller, whose zones each have a sensor, a schedule, a strategy and a valve. */
public class Climate {
    record Range(int low, int high) {
        int clamp(int value) {
            return Math.max(low, Math.min(high, value));
        }

        boolean contains(int value) {
            return value >= low && value <= high;
        }
    }

    static class Sensor {
        private static final Range PLAUSIBLE = new Range(-200, 600);

        private final int offset;
        private int smoothed = 180, faults;

        Sensor(int offset) {
            this.offset = offset;
        }

        void sample(int raw) {
            int value = calibrate(raw);
            if (PLAUSIBLE.contains(value)) {
                smooth(value);
            } else {
                faults++;
            }
        }

        private int calibrate(int raw) {
            return raw * 5 / 8 + offset;
        }

        private void smooth(int value) {
            smoothed += (value - smoothed) / 4;
        }

        int getTemperature() {
            return smoothed;
        }

        int getFaults() {
            return faults;
        }
    }

    static class Schedule {
        private final Range occupied;
        private final int comfort;

        Schedule(Range occupied, int comfort) {
            this.occupied = occupied;
            this.comfort = comfort;
        }

        boolean isOccupied(int minute) {
            return occupied.contains(hourOf(minute));
        }

        int targetAt(int minute) {
            return isOccupied(minute) ? comfort : comfort - 40;
        }

        private static int hourOf(int minute) {
            return minute / 60 % 24;
        }
    }

    static class Valve {
        private static final Range TRAVEL = new Range(0, 100), STEP = new Range(-10, 10);

        private int position, wear;

        void moveTowards(int demand) {
            int step = STEP.clamp(TRAVEL.clamp(demand) - getPosition());
            position += step;
            wear += Math.abs(step);
        }

        int getPosition() {
            return position;
        }

        boolean isOpen() {
            return getPosition() > 0;
        }

        int getWear() {
            return wear;
        }
    }

    interface Strategy {
        int demand(int error);
    }

    static class OnOff implements Strategy {
        private boolean heating;

        @Override
        public int demand(int error) {
            if (Math.abs(error) > 5) {
                heating = error > 0;
            }
            return heating ? 100 : 0;
        }
    }

    static class Proportional implements Strategy {
        private final int gain;

        Proportional(int gain) {
            this.gain = gain;
        }

        @Override
        public int demand(int error) {
            return gain * error;
        }
    }

    static class Integrating extends Proportional {
        private static final Range WINDUP = new Range(-800, 800);

        private int sum;

        Integrating(int gain) {
            super(gain);
        }

        @Override
        public int demand(int error) {
            sum = WINDUP.clamp(sum + error);
            return super.demand(error) + sum / 8;
        }
    }

    static class Zone {
        private final Sensor sensor;
        private final Schedule schedule;
        private final Strategy strategy;
        private final Valve valve = new Valve();

        Zone(Sensor sensor, Schedule schedule, Strategy strategy) {
            this.sensor = sensor;
            this.schedule = schedule;
            this.strategy = strategy;
        }

        void update(int minute, int raw) {
            sensor.sample(raw);
            valve.moveTowards(strategy.demand(errorAt(minute)));
        }

        int errorAt(int minute) {
            return schedule.targetAt(minute) - sensor.getTemperature();
        }

        boolean isTooCold(int minute) {
            return schedule.isOccupied(minute) && errorAt(minute) > 15;
        }

        Sensor getSensor() {
            return sensor;
        }

        Valve getValve() {
            return valve;
        }
    }

    static Strategy strategyFor(int zone) {
        return switch (zone % 3) {
            case 0 -> new OnOff();
            case 1 -> new Proportional(4);
            default -> new Integrating(2);
        };
    }

    static int run(int minutes) {
        Noise noise = new Noise(10);
        Zone[] zones = new Zone[8];
        for (int i = 0; i < zones.length; i++) {
            zones[i] = new Zone(new Sensor(i - 4), new Schedule(new Range(6 + i % 3, 17 + i % 5), 200 + 3 * i),
                    strategyFor(i));
        }
        int checksum = 0;
        for (int minute = 0; minute < minutes; minute++) {
            int load = 0, complaints = 0;
            for (Zone zone : zones) {
                int reading = noise.below(64);
                zone.update(minute, reading == 0 ? 4095 : 240 + reading + zone.getValve().getPosition());
                if (zone.getValve().isOpen()) {
                    load += zone.getValve().getPosition();
                }
                if (zone.isTooCold(minute)) {
                    complaints++;
                }
            }
            checksum = checksum * 31 + load * 8 + complaints;
        }
        for (Zone zone : zones) {
            checksum = checksum * 31 + zone.getValve().getWear() + zone.getSensor().getFaults();
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Climate").stop(run(1800));
    }
}
