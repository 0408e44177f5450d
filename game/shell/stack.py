"""The open scenes, from the bottom up."""

from collections.abc import Callable, Iterator

from game.shell.scene import OpaqueScene, Scene


class Stack:
    def __init__(self, on_change: Callable[[bool], None]) -> None:
        """`on_change` is told whether the change was a step back."""
        self._scenes: list[Scene] = []
        self._on_change = on_change

    def __iter__(self) -> Iterator[Scene]:
        """From the top down."""
        return reversed(self._scenes.copy())

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def backdrop(self) -> OpaqueScene:
        """The one whose picture shows."""
        return next(scene for scene in self if isinstance(scene, OpaqueScene))

    @property
    def drawn(self) -> list[Scene]:
        """In paint order: the top one, and those that it is a dialog over."""
        lowest = next(scene for scene in self if not scene.is_dialog)
        return self._scenes[self._scenes.index(lowest) :]

    def start(self, first: OpaqueScene, *more: Scene) -> None:
        self._scenes = [first, *more]
        self.backdrop.show()

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1])

    def pop_to(self, scene: Scene) -> None:
        self._become(self._scenes[: self._scenes.index(scene) + 1])

    def pop_to_first(self) -> None:
        self.pop_to(self._scenes[0])

    def open(self, scene: OpaqueScene) -> None:
        """In place of everything but the first."""
        self._become([self._scenes[0], scene])

    def open_over(self, under: Scene, scene: Scene) -> None:
        """In place of everything above that one."""
        self._become([*self._scenes[: self._scenes.index(under) + 1], scene])

    def pop_from(self, scene: Scene) -> None:
        """That one, and everything above it."""
        self._become(self._scenes[: self._scenes.index(scene)])

    def close(self) -> None:
        """Every scene is closed, even if one of them raises."""
        if self._scenes:
            try:
                self._scenes.pop().close()
            finally:
                self.close()

    def _become(self, scenes: list[Scene]) -> None:
        before, backdrop = self._scenes, self.backdrop
        if scenes == before:
            return
        self._scenes = scenes
        self._on_change(self.top in before)
        for scene in reversed(before):
            if scene not in scenes:
                scene.close()
        if backdrop is not self.backdrop:
            if backdrop in scenes:
                backdrop.hide()
            self.backdrop.show()
        if self.top in before:
            self.top.resume()
