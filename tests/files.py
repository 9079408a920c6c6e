"""Writes scenes and lessons for tests to open."""

from bayescanvas.io.lesson_file import encode_lesson
from bayescanvas.io.scene_file import encode_scene, write_document


def write_scene(path, scene):
    write_document(path, encode_scene(scene))


def write_lesson(path, lesson):
    write_document(path, encode_lesson(lesson))
