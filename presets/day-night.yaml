description: An atlas of noon, sunset, dusk and night. Pick one with --set row=N.
rows:
  - gradient: "linear-gradient(in oklab, #6f8fc0, #8fa6cc 44%, #fff3dc 56%, #fffdf6)"
  - gradient: "linear-gradient(in oklab, #4a3a70, #7d4a78 44%, #f58a4c 58%, #ffd59a)"
  - gradient: "linear-gradient(in oklab, #232450, #39346a 44%, #8f6aa0 60%, #d9a4b4)"
  - gradient: "linear-gradient(in oklab, #090d22, #121a3a 46%, #3a5590 62%, #9ab8e8)"
