from outfox_cli.main import main


def replayed(tmp_path, capsys, header):
    (file := tmp_path / "game.outfox").write_text(f"format: 1\n{header}\n")
    assert main(["replay", str(file)]) == 0
    return capsys.readouterr().out.splitlines()[-1]


def test_the_lines_that_were_kept_as_notes_are_named(tmp_path, capsys):
    assert replayed(tmp_path, capsys, "weather: rain\nplayer: Ada\nplace: train") == (
        'Kept as notes, with no effect on the game: line 2 ("weather") and line 4 ("place")'
    )
    assert replayed(tmp_path, capsys, "note: x\n" * 50).endswith('line 11 ("note") and 40 more')
    assert "notes" not in replayed(tmp_path, capsys, "player: Ada")
