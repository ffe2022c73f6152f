"""A bar chart of seconds, as SVG."""

ROW, LABELS, BARS = 28, 100, 420


def bars(title: str, seconds: dict[str, float]) -> str:
    rows = []
    for index, (system, taken) in enumerate(sorted(seconds.items(), key=lambda item: item[1])):
        y, width = ROW * (index + 1) + 8, BARS * taken / max(seconds.values())
        colour = "#f57c00" if system == "irefine" else "#90a4ae"
        rows += [
            f'<text x="8" y="{y + 15}">{system}</text>',
            f'<rect x="{LABELS}" y="{y}" width="{width:.0f}" height="20" fill="{colour}"/>',
            f'<text x="{LABELS + width + 6:.0f}" y="{y + 15}">{taken:.1f} s</text>',
        ]
    size = f'width="{LABELS + BARS + 70}" height="{ROW * (len(seconds) + 1) + 12}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">',
            f'<rect {size} fill="white"/>',
            f'<text x="8" y="22" font-weight="bold">{title}</text>',
            *rows,
            "</svg>\n",
        ]
    )
