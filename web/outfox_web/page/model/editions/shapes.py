"""The symbols that colours wear, so that none has to be told by its hue. Each fills 24 by 24."""

STAR = (
    '<path fill="currentColor" stroke-width="1.5" '
    'd="M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z"/>'
)
DROP = (
    '<path fill="currentColor" stroke="none" '
    'd="M12 1c4 5 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 4-9 8-14z"/>'
)
TRIANGLE = '<path fill="currentColor" d="M12 3l9.5 17h-19z"/>'
DIAMOND = '<path fill="currentColor" d="M12 2l10 10-10 10L2 12z"/>'
MOON = (
    '<path fill="currentColor" stroke="none" '
    'd="M11 1.5A10.5 10.5 0 1 0 22.5 14 8.6 8.6 0 0 1 11 1.5z"/>'
)
RING = '<circle cx="12" cy="12" r="8.5" stroke-width="4.5"/>'
SQUARE = '<path fill="currentColor" d="M4.5 4.5h15v15h-15z"/>'
HEART = '<path fill="currentColor" d="M12 21l-8-8.5a5.3 5.3 0 0 1 8-7 5.3 5.3 0 0 1 8 7z"/>'
BOLT = '<path fill="currentColor" stroke-width="1.5" d="M15 1.5L3.5 14H11l-2 8.5L20.5 10H13z"/>'
