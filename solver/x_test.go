package solver_test
import ("testing";"time";"fmt";"github.com/infotrail/infotrail/solver")
func TestX(t *testing.T){
 for _,a:=range []float64{0,.1,.5,1,1.5,2,3,10}{ for _,pr:=range [][]float64{{1,1,1},{.98,.01,.01},{.001,.998,.001},{.01,.3,.69}}{
  f:=must(solver.NewAlpha([]float64{0,.4,1},pr,a)); var sum,worst time.Duration; var wi float64; we,n,ev:=0,0,0
  for _,I:=range []float64{1e-30,1e-17,1e-12,1e-9,1e-6,1e-4,.01,.1,.3,.5,1,2,5,30,1e3,1e6}{ for b:=range solver.Branch(2){
   d:=time.Hour; var p solver.Point
   for range 3{ s:=time.Now(); p,_=f.AtInfo(I,b); d=min(d,time.Since(s))}
   sum+=d;n++;ev+=p.Evals; if d>worst{worst,wi,we=d,I,p.Evals}}}
  fmt.Print(" | ",a," ",sum/time.Duration(n)," ev",ev/n," worst ",worst," I=",wi," ev",we)}; fmt.Println()}
}
