"""What a real chip's seeds are made of. The clock is the same at every start here, as it may well be on a chip."""

import itertools
import random
from ctypes import c_int64, c_uint8, c_uint32, c_uint64

import pytest

from harness.registers import ADC, LM3S, NRF51, RP2040, STM32F1, STM32F4, Chip

IDS = {LM3S: [0x400FE1E0, 0x400FE1E4], NRF51: [0x10000060, 0x10000064],
       STM32F1: [0x1FFFF7E8, 0x1FFFF7EC, 0x1FFFF7F0], STM32F4: [0x1FFF7A10, 0x1FFF7A14, 0x1FFF7A18]}
RCC_CSR, ADC_FIFO = 0x40021024, 0x40038088


def model_slow_oscillator(chip, delays):
    left = [0]

    def switch(value):
        chip[RCC_CSR], left[0] = value & 1, next(delays) if value & 1 else 0

    def status():
        left[0] -= 1
        return chip[RCC_CSR] | (chip[RCC_CSR] and left[0] < 0) << 1
    chip.writers[RCC_CSR], chip.readers[RCC_CSR] = switch, status


def model_noise(chip, noise):
    """Has the chip's own kind of noise follow the numbers, which are bytes."""
    chip[0x40021000] = chip[0x40023800] = 2
    if chip.board == LM3S:
        chip.readers[ADC_FIFO] = lambda: 0x200 + next(noise) % 2
    elif chip.board == STM32F1:
        model_slow_oscillator(chip, (3 + byte % 2 for byte in noise))
    elif chip.board == NRF51:
        chip.readers.update({0x4000D100: lambda: 1, 0x4000D508: lambda: next(noise)})
    elif chip.board == STM32F4:
        count = itertools.count(1)
        chip.readers.update({0x50060804: lambda: 1, 0x50060808: lambda: next(count) << 8 | next(noise)})
    else:
        pairs = ([byte % 2] * 65 + [1 - byte % 2] * 65 for byte in noise)
        chip.readers[0x4006001C] = itertools.chain.from_iterable(pairs).__next__


@pytest.fixture
def power_on(tmp_path_factory):
    def power_on(board, changed_sample=None):
        chip = Chip(board, tmp_path_factory.mktemp("chip"))
        chip.library.hal_seed_next.restype = c_uint64
        generator = random.Random(1)
        model_noise(chip, (generator.randrange(256) ^ (index == changed_sample) for index in itertools.count()))
        return chip
    return power_on


def first_seed(chip):
    seed = chip.hal_seed_next()
    assert chip.faults == []
    return seed


@pytest.mark.parametrize("board, samples", [(LM3S, 512), (STM32F1, 128), (NRF51, 32), (STM32F4, 32), (RP2040, 256)])
def test_one_bit_of_noise_changes_the_seed(power_on, board, samples):
    seeds = [first_seed(power_on(board, sample)) for sample in (None, None, 1, 13, samples - 1)]
    assert seeds[0] == seeds[1] and len(set(seeds)) == 4
    assert all(12 < bin(seeds[0] ^ seed).count("1") < 52 for seed in seeds[2:])


@pytest.mark.parametrize("board", IDS)
def test_each_word_of_the_id_changes_the_seed(power_on, board):
    seeds = {first_seed(power_on(board))}
    for address in IDS[board]:
        chip = power_on(board)
        chip[address] = 1 << 20
        seeds.add(first_seed(chip))
    assert len(seeds) == len(IDS[board]) + 1


def test_ram_the_pool_and_the_clock_change_the_seed(power_on):
    chips = [power_on("mps2-an385") for _ in range(5)]
    (c_uint8 * 1024).in_dll(chips[0].library, "link_heap_start")[0] = 1
    (c_uint8 * 1024).in_dll(chips[1].library, "link_heap_start")[1023] = 1
    (c_uint32 * 12).in_dll(chips[2].library, "seed_pool")[11] = 1
    c_int64.in_dll(chips[3].library, "bridge_nanos").value = 40
    assert len(set(map(first_seed, chips))) == 5


def test_the_pool_is_stirred_as_gimlis_test_vector_says(start):
    chip = start("mps2-an385")
    for index in range(12):
        chip.seed_add(c_uint32(index ** 3 + index * 0x9E3779B9))
    assert " ".join(f"{word:08x}" for word in (c_uint32 * 12).in_dll(chip.library, "seed_pool")) == (
        "ba11c85a 91bad119 380ce880 d24c2c68 3eceffea 277a921c 4f73a0bd da5a9cd8 84b673f0 34e52ff7 9e2bef49 f41bb8d6")


@pytest.mark.parametrize("in_use", [False, True])
def test_lm3s_leaves_its_adc_as_it_was(power_on, in_use):
    chip = power_on(LM3S)
    if in_use:
        chip.hal_adc_start(chip.claim(ADC, "ADC2"))
    sequencers = chip[0x40038000]
    first_seed(chip)
    assert (chip.has_clock(0x40038000), chip[0x40038000]) == (in_use, sequencers)


@pytest.mark.parametrize("running", [0, 1])
def test_stm32f1_leaves_its_slow_oscillator_as_it_was(power_on, running):
    chip = power_on(STM32F1)
    chip[RCC_CSR] = running
    first_seed(chip)
    assert (chip[RCC_CSR], chip.written(RCC_CSR) == []) == (running, running)


@pytest.mark.parametrize("board", [NRF51, STM32F1, STM32F4])
def test_each_bit_of_a_chips_id_counts_for_its_ethernet_address(start, board):
    chip = start(board)
    chip.hal_chip_id.restype = c_uint64
    chip[0x40021000] = chip[0x40023800] = 3
    ids = {chip.hal_chip_id()}
    for address in IDS[board]:
        for bit in range(32):
            chip[address] ^= 1 << bit
            ids.add(chip.hal_chip_id())
    assert len(ids) == 1 + 32 * len(IDS[board])
