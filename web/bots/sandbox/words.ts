import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    notLoaded: "What runs your bot did not load. Check the connection and try again.",
    unable: "This browser cannot run that language. Try the other one, or a newer browser.",
    noModule: "the workshop has only the modules readline and process.",
    cannotWait:
      "The workshop cannot wait for input here. Read a line at a time, with input() or for line in sys.stdin, in an ordinary function or outside any.",
  },
  es: {
    notLoaded: "Lo que ejecuta tu bot no se ha cargado. Comprueba la conexión y vuelve a intentarlo.",
    unable:
      "Este navegador no puede ejecutar ese lenguaje. Prueba con el otro, o con un navegador más nuevo.",
    noModule: "el taller solo tiene los módulos readline y process.",
    cannotWait:
      "El taller no puede esperar la entrada aquí. Lee línea a línea, con input() o for line in sys.stdin, en una función normal o fuera de todas.",
  },
  ca: {
    notLoaded: "El que executa el teu bot no s'ha carregat. Comprova la connexió i torna-ho a provar.",
    unable: "Aquest navegador no pot executar aquest llenguatge. Prova l'altre, o un navegador més nou.",
    noModule: "el taller només té els mòduls readline i process.",
    cannotWait:
      "El taller no pot esperar l'entrada aquí. Llegeix línia a línia, amb input() o for line in sys.stdin, en una funció normal o fora de totes.",
  },
});
