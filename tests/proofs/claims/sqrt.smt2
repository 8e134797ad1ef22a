; Square root, around the core: taking it that sf64_join_digits returns the root of the significand.

; sqrt(2^52 * (significand u)), with the significand doubled if the exponent is odd: the whole part, one bit of
; fraction, and whether more follow.
(declare-const root sf64_quad)

(define-fun sf64_join_digits ((first (_ BitVec 32)) (second (_ BitVec 32)) (remainder sf64_pair)) sf64_quad
  root)

(define-fun ordinary () Bool (and (is-ordinary u) (= (sign u) #b0)))

; For a special operand the packed function takes the root of 1, and the unpacked one any.
(declare-const packed-bit (_ BitVec 1))
(define-fun packed () Bool (= packed-bit #b1))

(define-fun sf64_root.defined ((x sf64_pair) (doubled (_ BitVec 32)) (m (_ BitVec 32))) Bool
  (ite ordinary
       (and (= x (sf64_unp.significand u)) (= doubled ((_ zero_extend 31) ((_ extract 0 0) (exponent u)))))
       (=> packed (and (= x #x0010000000000000) (= doubled #x00000000)))))

; [functions]

; It is from 1 to below 2, and is not a tie.
(define-fun is-root () Bool
  (ite ordinary
       (and (= ((_ extract 127 116) root) #x001) (distinct ((_ extract 1 0) (guarded root)) #b10))
       (=> packed (= root (concat #x001 (_ bv0 116))))))

(define-fun result () sf64
  (bits (ite ordinary
             ((_ to_fp 11 53) rounding
               (fp #b0 (biased (bvashr (exponent u) (_ bv1 15))) ((_ extract 53 0) (guarded root))))
             ((_ to_fp 11 53) RNE (fp.sqrt RNE (outline u))))))

(define-fun given.sqrt () Bool (and packed is-root (= u (sf64_unpack a))))
(define-fun claim.sqrt () Bool (and (sf64_sqrt_r.defined a mode) (= (sf64_sqrt_r a mode) result)))

(define-fun given.unp-sqrt () Bool (and (not packed) is-root (well-formed u)))
(define-fun claim.unp-sqrt () Bool
  (and (sf64_unp_sqrt_r.defined u mode) (= (sf64_unp_sqrt_r u mode) (sf64_unpack result))))
