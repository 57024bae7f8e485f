"""The PWM and ADC drivers. A waveform is worked out from the registers, as the manual says that it follows."""

import pytest

from harness.registers import ADC, BUSY, IN_USE, LM3S, NRF51, OUT_OF_RANGE, PWM, RP2040, STM32F1, STM32F4, field

SHARES = [0, 0.001, 0.25, 0.999, 1]


def assert_waveforms(chip, pin, hertz, decode):
    """`decode` gives the counter's frequency, and the ticks of a period and of its high part."""
    port = chip.claim(PWM, pin)
    period = chip.hal_pwm_start(port, hertz)
    for high in [round(share * period) for share in SHARES] + [1, period - 1]:
        chip.hal_pwm_write(port, high, period)
        tick_hertz, *ticks = decode()
        assert ticks == [period, high] and tick_hertz / period == pytest.approx(hertz, rel=0.005)
    return port


@pytest.mark.parametrize("hertz", [1, 50, 25_000])
@pytest.mark.parametrize("board, pin, base, channel, megahertz, function", [
    (STM32F4, "PE14", 0x40010000, 3, 168, 1), (STM32F4, "PA0", 0x40000000, 0, 84, 1),
    (STM32F4, "PB0", 0x40000400, 2, 84, 2), (STM32F4, "PD13", 0x40000800, 1, 84, 2),
    (STM32F1, "PA8", 0x40012C00, 0, 24, 1), (STM32F1, "PB1", 0x40000400, 3, 24, 1)])
def test_stm32_pwm(start, board, pin, base, channel, megahertz, function, hertz):
    chip = start(board)
    port = assert_waveforms(chip, pin, hertz, lambda: (
        megahertz * 1e6 / (field(chip[base + 0x28], 0, 16) + 1), field(chip[base + 0x2C], 0, 16) + 1,
        field(chip[base + 0x34 + 4 * channel], 0, 16)))
    assert field(chip[base + 0x18 + channel // 2 * 4], channel % 2 * 8, 8) == 0x68
    assert chip[base + 0x20] == 1 << 4 * channel and field(chip[base + 0x44], 15) == (base >= 0x40010000)
    assert [write[0] for write in chip.written(base + 0x28, base + 0x14, base)] == [base + 0x28, base + 0x14, base]
    assert chip[base] == 0x81
    chip.assert_connected(pin, function)
    chip.hal_port_release(port)
    assert not chip.has_clock(base)


@pytest.mark.parametrize("hertz", [50, 25_000])
@pytest.mark.parametrize("output, pin", enumerate(["PF0", "PD1", "PB0", "PB1", "PE0", "PE1"]))
def test_lm3s_pwm(start, output, pin, hertz):
    chip = start(LM3S)
    base, which = 0x40028040 + 0x40 * (output // 2), output % 2

    def decode():
        load, actions, rcc = field(chip[base + 0x10], 0, 16), chip[base + 0x20 + 4 * which], chip[0x400FE060]
        compare = chip[base + 0x18 + 4 * which]
        falls = field(actions, 6 + 4 * which if compare != 0 else 0, 2) == 2
        rises = field(actions, 2, 2) == 3 and field(chip[0x40028008], output)
        assert chip[base] == 1
        divisor = 2 << field(rcc, 17, 3) if field(rcc, 20) else 1
        return 50e6 / divisor, load + 1, rises * (load - compare if falls else load + 1)
    port = assert_waveforms(chip, pin, hertz, decode)
    chip.assert_connected(pin, 1)
    assert chip.hal_pwm_start(port, 10) == OUT_OF_RANGE


@pytest.mark.parametrize("hertz", [1, 50, 25_000])
def test_nrf51_pwm(start, hertz):
    chip, timer, running = start(NRF51), 0x40009000, []
    chip.writers.update({timer: running.append, timer + 4: lambda _: running.clear()})

    def decode():
        period, task = field(chip[timer + 0x544], 0, 16), chip[0x40006510]
        assert task & 0xFFFFF == 3 | 2 << 8 | 3 << 16 and chip[timer + 0x200] == 2 and chip[timer + 0x510] <= 9
        return 16e6 / 2 ** chip[timer + 0x510], period, field(task, 20) * (chip[timer + 0x540] if running else period)
    port = assert_waveforms(chip, "P0.2", hertz, decode)
    assert [chip[0x4001F510 + 4 * word] for word in range(4)] == [timer + 0x140, 0x40006000, timer + 0x144, 0x40006000]
    assert chip[0x4001F504] == 3
    chip.hal_port_release(port)
    assert (running, chip[0x4001F508], chip[0x40006510]) == ([], 3, 0)


def test_nrf51_pwm_runs_its_timer_only_under_the_workaround_for_anomaly_73(start):
    chip, timer = start(NRF51), 0x40009000
    port = chip.claim(PWM, "P0.2")
    period = chip.hal_pwm_start(port, 50)
    chip.writes.clear()
    chip.hal_pwm_write(port, 100, period)
    chip.hal_port_release(port)
    halt, run = [(timer + 4, 1), (timer + 0xC0C, 0)], [(timer + 0xC0C, 1), (timer, 1)]
    assert chip.written(timer, timer + 4, timer + 0xC0C) == halt + run + halt


@pytest.mark.parametrize("hertz, ticks_between", [(50, 1000), (50, 7001), (1000, 333)])
def test_nrf51_pwm_keeps_its_duty_cycle_when_it_is_set_many_times_a_period(start, hertz, ticks_between):
    chip, timer, state = start(NRF51), 0x40009000, {"count": 0}
    chip.writers[timer + 0x0C] = lambda _: state.update(count=0)
    chip.writers[timer + 0x48] = lambda _: chip.registers.update({timer + 0x548: state["count"]})
    port, high_ticks = chip.claim(PWM, "P0.2"), 0
    period = chip.hal_pwm_start(port, hertz)
    for tick in range(2 * period):
        if tick % ticks_between == 0:
            chip.hal_pwm_write(port, period // 10, chip.hal_pwm_start(port, hertz))
            level, width, end = field(chip[0x40006510], 20), chip[timer + 0x540], chip[timer + 0x544]
        high_ticks += level
        state["count"] += 1
        level ^= state["count"] in (width, end)
        state["count"] %= end
    assert high_ticks == 2 * (period // 10)


@pytest.mark.parametrize("board, first, second, enable", [
    (STM32F4, "PD12", "PD13", 0x40000820), (LM3S, "PB0", "PB1", 0x40028080), (RP2040, "GP2", "GP3", 0x40050014)])
def test_two_pins_on_one_counter(start, board, first, second, enable):
    chip = start(board)
    ports = [chip.claim(PWM, first), chip.claim(PWM, second)]
    period = chip.hal_pwm_start(ports[0], 1000)
    assert [chip.hal_pwm_start(ports[1], hertz) for hertz in (2000, 1000)] == [IN_USE, period]
    chip.hal_port_release(ports[0])
    assert chip[enable] != 0 and chip.hal_pwm_start(ports[1], 2000) > 0


@pytest.mark.parametrize("pin, channel", [("PA1", 1), ("PB1", 9), ("PC5", 15)])
@pytest.mark.parametrize("board, base", [(STM32F4, 0x40012000), (STM32F1, 0x40012400)])
def test_stm32_adc(start, board, base, pin, channel):
    chip = start(board)
    chip.writers[base + 8] = lambda value: chip.registers.update({base + 8: value & ~4})
    port = chip.claim(ADC, pin)
    chip.hal_adc_start(port)
    chip[base] = 2
    chip.hal_adc_begin(port)
    assert (chip[base + 0x34], chip.hal_adc_result()) == (channel, BUSY)
    number = chip.pin(pin)
    controls = [value for _, value in chip.written(base + 8)]
    if board == STM32F4:
        assert controls == [1, 1 | 1 << 30] and 84 / (2 + 2 * field(chip[base + 0x304], 16, 2)) <= 36
        assert field(chip[0x40020000 + number // 16 * 0x400], number % 16 * 2, 2) == 3
    else:
        assert controls == [0x1E0001, 0x1E0005, 0x5E0001]
        assert field(chip.written(0x40010800 + number // 16 * 0x400)[-1][1], number % 8 * 4, 4) == 0
    chip[base], chip[base + 0x4C] = 2, 0xABC
    assert chip.hal_adc_result() == 0xABC
    chip.hal_port_release(port)
    assert not chip.has_clock(base)


@pytest.mark.parametrize("pin, channel", [("P0.26", 0), ("P0.1", 2), ("P0.6", 7)])
def test_nrf51_adc(start, pin, channel):
    chip = start(NRF51)
    port = chip.claim(ADC, pin)
    chip.hal_adc_start(port)
    chip[0x40007100] = 1
    chip.hal_adc_begin(port)
    assert [field(chip[0x40007504], *bits) for bits in ((0, 2), (2, 3), (5, 2), (8, 8))] == [2, 2, 3, 1 << channel]
    assert (chip[0x40007500], chip.writes[-1], chip.hal_adc_result()) == (1, (0x40007000, 1), BUSY)
    chip[0x40007100], chip[0x40007508] = 1, 0x2BC
    assert chip.hal_adc_result() == 0x2BC
    chip.hal_port_release(port)
    assert (chip[0x40007500], field(chip[0x40007504], 8, 8)) == (0, 0)


@pytest.mark.parametrize("obeys_software", [True, False])
def test_lm3s_adc_selects_its_input_and_takes_a_timer_only_if_it_must(start, obeys_software):
    chip, results = start(LM3S), []
    chip.readers.update({0x400380AC: lambda: (not results) << 8, 0x400380A8: results.pop})
    chip.writers[0x40038028] = lambda _: obeys_software and results.append(0x123)
    port = chip.claim(ADC, "ADC2")
    chip.hal_adc_start(port)
    chip.writes.clear()
    chip.hal_adc_begin(port)
    assert chip.written(0x40038000, 0x400380A0, 0x4003200C, 0x40038028) == [
        (0x40038000, 0), (0x400380A0, 2), (0x40038000, 8), (0x40038028, 8) if obeys_software else (0x4003200C, 0x21)]
    assert [chip.hal_adc_result(), chip.hal_adc_result()] == [0x123 if obeys_software else BUSY, BUSY]
    assert (chip.has_clock(0x40032000), chip[0x40038014]) == ((False, 0) if obeys_software else (True, 0x5000))
