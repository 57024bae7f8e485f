import barebean.DigitalInput;
import barebean.Spi;
import barebean.Timers;
import barebean.devices.Oled;

/** Knock down the wall. LEFT and RIGHT move the bat, and SELECT serves. */
public class Bricks {
    private static final int FRAME_MILLIS = 25;

    private static final int COLUMNS = 8;
    private static final int ROWS = 4;
    private static final int BRICK_WIDTH = Oled.WIDTH / COLUMNS;
    private static final int BRICK_HEIGHT = 5;
    private static final int CEILING = 10;
    private static final int WALL_TOP = CEILING + 4;
    private static final int BAT_WIDTH = 22;
    private static final int BAT_TOP = Oled.HEIGHT - 3;
    private static final int BAT_SPEED = 3;
    private static final int RADIUS = 1;

    private final Oled display = Oled.open(Spi.open());
    private final DigitalInput left = DigitalInput.open("LEFT");
    private final DigitalInput right = DigitalInput.open("RIGHT");

    /** One bit for each brick that still stands. */
    private int wall;
    private int score;
    private int balls;
    private int batLeft = (Oled.WIDTH - BAT_WIDTH) / 2;
    private int ballX;
    private int ballY;
    private int speedX;
    private int speedY;

    public static void main(String[] args) {
        Bricks game = new Bricks();
        game.restart();
        game.frame();
        DigitalInput.open("SELECT").onPress(game::serve);
        Timers.everyMillis(FRAME_MILLIS, game::frame);
        System.out.println("Press SELECT to serve");
    }

    private void restart() {
        wall = -1;
        score = 0;
        balls = 3;
    }

    private synchronized void serve() {
        if (balls == 0) {
            restart();
        } else if (speedY == 0) {
            speedX = 2;
            speedY = -2;
        }
    }

    private synchronized void frame() {
        batLeft += (right.isOn() ? BAT_SPEED : 0) - (left.isOn() ? BAT_SPEED : 0);
        batLeft = Math.max(0, Math.min(batLeft, Oled.WIDTH - BAT_WIDTH));
        if (speedY == 0) {
            ballX = batLeft + BAT_WIDTH / 2;
            ballY = BAT_TOP - RADIUS - 1;
        } else {
            moveBall();
        }
        draw();
        if (ballY > Oled.HEIGHT) {
            speedY = 0;
            balls--;
            frame();
            System.out.println((balls == 0 ? "Game over" : "Ball lost") + " with a score of " + score);
        }
    }

    private void moveBall() {
        if (ballX + speedX < RADIUS || ballX + speedX >= Oled.WIDTH - RADIUS) {
            speedX = -speedX;
        }
        ballX += speedX;
        ballY += speedY;
        int fromMiddle = ballX - batLeft - BAT_WIDTH / 2;
        if (speedY > 0 && ballY + RADIUS >= BAT_TOP && ballY < BAT_TOP + 2 && Math.abs(fromMiddle) <= BAT_WIDTH / 2) {
            // The further from the bat's middle, the flatter the ball leaves.
            speedX = fromMiddle / 4 + (fromMiddle < 0 ? -1 : 1);
            speedY = -speedY;
        } else if (ballY - RADIUS <= CEILING || hitBrick()) {
            speedY = -speedY;
        }
    }

    private boolean hitBrick() {
        int row = Math.floorDiv(ballY - WALL_TOP, BRICK_HEIGHT);
        int brick = 1 << row * COLUMNS + ballX / BRICK_WIDTH;
        if (row < 0 || row >= ROWS || (wall & brick) == 0) {
            return false;
        }
        score += ROWS - row;
        wall = wall == brick ? -1 : wall & ~brick;
        return true;
    }

    private void draw() {
        display.clear();
        display.drawText(0, 0, balls == 0 ? "GAME OVER: " + score : "Score " + score, Oled.WHITE);
        for (int i = 0; i < balls; i++) {
            display.fillCircle(Oled.WIDTH - 3 - 7 * i, 3, 2, 10);
        }
        display.fillRect(0, CEILING - 1, Oled.WIDTH, 1, 4);
        for (int brick = 0; brick < ROWS * COLUMNS; brick++) {
            int row = brick / COLUMNS;
            if ((wall >> brick & 1) != 0) {
                display.fillRect(brick % COLUMNS * BRICK_WIDTH, WALL_TOP + row * BRICK_HEIGHT, BRICK_WIDTH - 1,
                        BRICK_HEIGHT - 1, Oled.WHITE - 3 * row);
            }
        }
        display.fillRect(batLeft, BAT_TOP, BAT_WIDTH, 2, Oled.WHITE);
        display.fillCircle(ballX, ballY, RADIUS, Oled.WHITE);
        display.show();
    }
}
