import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from benchmarks import device, stock
from emulator.images import CIRCUITPYTHON_10, MICROPYTHON_1, ImageMissingError
from host_sim.choices import board_names


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("--board", choices=board_names(), action="append")
    parser.add_argument("--presses", type=int, default=12)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    arguments = parser.parse_args()
    boards, run = arguments.board or board_names(), (arguments.presses, arguments.seed)
    images = (CIRCUITPYTHON_10, MICROPYTHON_1)
    try:
        for image in images:
            image.path()
    except ImageMissingError as error:
        sys.exit(str(error))

    print(f"Emulated RP2040, milliseconds, {run[0]} Flip moves, seed {run[1]}\n")
    print("| Board | Runtime | Move, median | Worst | Stock | Faster by | To menu | To game |")
    print("|---|---|--:|--:|--:|--:|--:|--:|", flush=True)
    with ProcessPoolExecutor() as pool:
        jobs = [
            (
                board,
                pool.submit(stock.move_times, board, *run)
                if stock.program(board).exists()
                else None,
                {image: pool.submit(device.flip_timings, image, board, *run) for image in images},
            )
            for board in boards
        ]
        for board, baseline, ours in jobs:
            for image, job in ours.items():
                timings = job.result()
                move = median(timings.moves)
                versus = "- | -"
                if baseline:
                    theirs = median(baseline.result())
                    versus = f"{theirs:.1f} | {theirs / move:.1f}x"
                print(
                    f"| {board} | {image} | {move:.1f} | {max(timings.moves):.1f} | {versus}"
                    f" | {timings.boot:.0f} | {timings.opening:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
