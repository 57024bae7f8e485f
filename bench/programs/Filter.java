/** Floats: two biquad sections and a FIR filter over a noisy triangle wave, with a peak detector. */
public class Filter {
    static final class Biquad {
        private final float b0, b1, b2, a1, a2;
        private float first, second;

        Biquad(float b0, float b1, float b2, float a1, float a2) {
            this.b0 = b0;
            this.b1 = b1;
            this.b2 = b2;
            this.a1 = a1;
            this.a2 = a2;
        }

        float step(float input) {
            float output = b0 * input + first;
            first = b1 * input - a1 * output + second;
            second = b2 * input - a2 * output;
            return output;
        }
    }

    static final class Fir {
        private final float[] taps = new float[12];
        private final float[] history = new float[12];
        private int newest;

        Fir() {
            for (int i = 0; i < taps.length; i++) {
                taps[i] = (i + 1) * (taps.length - i) / 364f;
            }
        }

        float step(float input) {
            newest = newest == 0 ? history.length - 1 : newest - 1;
            history[newest] = input;
            float sum = 0;
            int at = newest;
            for (float tap : taps) {
                sum += tap * history[at];
                if (++at == history.length) {
                    at = 0;
                }
            }
            return sum;
        }
    }

    static int run(int samples) {
        Noise noise = new Noise(2);
        Biquad[] sections = {new Biquad(0.0675f, 0.135f, 0.0675f, -1.143f, 0.4128f),
            new Biquad(0.9565f, -1.913f, 0.9565f, -1.9112f, 0.915f)};
        Fir fir = new Fir();
        float peak = 0;
        int checksum = 0;
        for (int i = 0; i < samples; i++) {
            float value = (Math.abs(i % 64 - 32) * 50 + noise.below(200)) * 0.001f;
            for (Biquad section : sections) {
                value = section.step(value);
            }
            value = fir.step(value);
            peak = Math.abs(value) > peak ? Math.abs(value) : peak * 0.99f;
            checksum = checksum * 31 + (int) (peak * 10000f);
        }
        return checksum;
    }

    public static void main(String[] args) {
        new Stopwatch("Filter").stop(run(1000));
    }
}
